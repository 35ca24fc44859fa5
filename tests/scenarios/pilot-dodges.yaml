about: The ace dodges aimed fire for ten seconds.
mods: ../fixture-mod
autopilot: ace
data:
  patterns:
    subject: {like: test_shot, aim: true}
  enemies:
    subject: {like: test_dummy, health: 100000, guns: {pattern: subject, first: 0, every: 45}}
start:
  place: {enemy: subject, at: [270, 100]}
expect: {at: 600, deaths: 0, magazines.bullets.taken: 10..}
