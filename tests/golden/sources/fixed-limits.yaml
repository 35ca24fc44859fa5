about: A bullet that is past a limit keeps its speed.
revision: 8
data:
  bullets:
    gaining: {like: orb, accelerate: 0.01}
    losing: {like: orb, accelerate: -0.01}
    gaining_from_3: {like: gaining, min_speed: 3}
    losing_to_3: {like: losing, min_speed: 3}
    crossed: {like: gaining, min_speed: 8, max_speed: 2}
    curving: {like: orb, turn: 0.1}
  patterns:
    a: {bullet: gaining, speed: 10}
    b: {bullet: losing, speed: 10}
    c: {bullet: gaining_from_3, speed: 1}
    d: {bullet: losing_to_3, speed: 1}
    e: {bullet: crossed, speed: 5}
    f: {bullet: curving, speed: 10}
start:
  place:
    - {pattern: a, at: [20, 20]}
    - {pattern: b, at: [40, 20]}
    - {pattern: c, at: [60, 20]}
    - {pattern: d, at: [80, 20]}
    - {pattern: e, at: [100, 20]}
    - {pattern: f, at: [120, 20]}
ticks: 60
expect:
  - {at: 1, bullets: [{speed: 10}, {speed: 9.99}, {speed: 1.01}, {speed: 1}, {speed: 5}, {speed: 10}]}
