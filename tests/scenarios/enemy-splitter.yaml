about: An enemy can burst into others when it is killed.
mods: ../fixture-mod
data:
  patterns:
    subject: {enemy: test_brick, count: 2, spread: 180, speed: 2}
  enemies:
    subject: {like: test_dummy, on_death: subject}
start:
  place: {enemy: subject, at: [270, 500]}
inputs: {at: 1, hold: fire}
expect: {at: 17, enemies: [{name: test_brick, x: 250, y: 500}, {x: 290, y: 500}]}
