about: A shield keeps a pair, and its channels, for a while before it goes off.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_brick, hold: 60}
start:
  place: {enemy: subject, at: [270, 500]}
inputs: {at: 1, hold: fire}
expect:
  - {at: always, from: 8, until: 66, torpedoes: [{speed: 0}, {speed: 0}], enemies.1.health: 1000}
  - {at: 67, torpedoes: [], enemies.1.health: 998}
