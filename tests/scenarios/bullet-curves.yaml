about: A bullet curves for only so long.
mods: ../fixture-mod
data:
  bullets:
    subject: {like: test_pellet, turn: 45, turn_ticks: 2}
  patterns:
    subject: {bullet: subject, speed: 4}
start:
  place: {pattern: subject, at: [100, 100]}
expect: {at: 11, bullets: [{x: 142.83, y: 102.83}]}
