about: A twin group is an exact mirror image, in place and in path.
mods: ../fixture-mod
data:
  paths:
    subject: {legs: {speed: 2, heading: 90}}
  stages:
    test_first:
      waves: {name: twins, spawns: {enemy: test_dummy, at: [100, 100], path: subject, twin: true}}
start: {waves: true}
expect: {at: 11, enemies: [{x: 120, y: 100}, {x: 420, y: 100}]}
