about: When one tethered twin hits, both go off.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [305, 500]}
inputs: {at: 1, hold: fire}
expect: {at: 10, enemies.1.health: 998, torpedoes: []}
