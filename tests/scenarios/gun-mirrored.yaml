about: A mirrored enemy starts, flies and fires as its mirror image; a forward gun follows its nose.
mods: ../fixture-mod
data:
  paths:
    subject: {legs: {speed: 0, heading: 90}}
  patterns:
    subject: {like: test_shot, heading: 90}
  enemies:
    subject: {like: test_dummy, path: subject, guns: {pattern: subject, first: 0, forward: true}}
  stages:
    test_first:
      waves: {name: one, spawns: {enemy: subject, at: [100, 200], mirror: true}}
start: {waves: true}
expect: {at: 12, enemies: [{x: 440}], bullets: [{x: 440, y: 160}]}
