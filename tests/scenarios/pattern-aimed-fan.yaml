about: An aimed fan is centred on the ship, and each layer is faster than the last.
mods: ../fixture-mod
data:
  patterns:
    subject: {like: test_shot, aim: true, count: 3, spread: 180, layers: 2, speed_step: 1}
start:
  place: {pattern: subject, at: [70, 640]}
expect:
  at: 10
  bullets: [{y: 680}, {y: 690}, {x: 110, y: 640}, {x: 120, y: 640}, {y: 600}, {y: 590}]
