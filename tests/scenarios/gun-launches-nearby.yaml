about: An enemy may be launched from nearer than a bullet may be fired.
mods: ../fixture-mod
data:
  patterns:
    subject: {enemy: test_dummy}
start:
  place: {pattern: subject, at: [200, 640]}
expect: {at: 0, enemies.count: 1}
