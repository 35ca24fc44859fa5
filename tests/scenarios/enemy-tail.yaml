about: A tail follows its head at a distance.
mods: ../fixture-mod
data:
  paths:
    subject: {legs: {speed: 2}}
  enemies:
    subject: {like: test_brick, path: subject, parts: {enemy: test_dummy, count: 2, trail: 30}}
start:
  place: {enemy: subject, at: [100, 100]}
expect: {at: 50, enemies: [{y: 200}, {x: 100, y: 170}, {x: 100, y: 140}]}
