about: A bullet speeds up to its limit, and splits when its time is up.
mods: ../fixture-mod
data:
  bullets:
    subject: {like: test_pellet, accelerate: 1, max_speed: 6, ticks: 10, split: test_hover}
  patterns:
    subject: {bullet: subject, speed: 4}
start:
  place: {pattern: subject, at: [100, 100]}
expect:
  - {at: 1, bullets.1.speed: 5}
  - {at: 10, bullets: [{name: subject, speed: 6, y: 159}]}
  - {at: 11, bullets: [{name: test_pellet, y: 159}]}
