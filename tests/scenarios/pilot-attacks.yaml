about: The ace finds a target, closes in on it and kills it.
mods: ../fixture-mod
autopilot: ace
data:
  enemies:
    subject: {like: test_dummy, health: 40}
start:
  place: {enemy: subject, at: [100, 150]}
expect: {at: eventually, until: 400, killed: subject, charge: 10..}
