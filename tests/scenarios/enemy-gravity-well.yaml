about: A gravity well bends torpedoes toward it, without changing their speed.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_brick, pull: 1, pull_radius: 200}
start:
  place: {enemy: subject, at: [420, 400]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 4, torpedoes.1.x: 257}
  - {at: 20, torpedoes.1: {x: 300.., speed: 20}}
