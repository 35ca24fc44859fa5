about: A bullet that is past a speed limit keeps its speed, and only the limit ahead of it counts.
mods: ../fixture-mod
data:
  bullets:
    gaining: {like: test_pellet, accelerate: 0.5, min_speed: 3, max_speed: 6}
    losing: {like: gaining, accelerate: -0.5}
  patterns:
    fast_gaining: {bullet: gaining, speed: 10}
    slow_gaining: {bullet: gaining, speed: 1}
    fast_losing: {bullet: losing, speed: 10}
    slow_losing: {bullet: losing, speed: 1}
start:
  place:
    - {pattern: fast_gaining, at: [20, 20]}
    - {pattern: slow_gaining, at: [40, 20]}
    - {pattern: fast_losing, at: [60, 20]}
    - {pattern: slow_losing, at: [80, 20]}
expect:
  - {at: 2, bullets: [{speed: 10}, {speed: 2}, {speed: 9}, {speed: 1}]}
  - {at: 30, bullets: [{speed: 10}, {speed: 6}, {speed: 3}, {speed: 1}]}
