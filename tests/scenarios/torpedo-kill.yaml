about: A pair does 2 damage, and both its channels are free on the tick of the hit.
mods: ../fixture-mod
start:
  place: {enemy: test_dummy, at: [270, 500]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 7, kills: 0, torpedoes.count: 2}
  - {at: 8, killed: test_dummy, kills: 1, score: 100, enemies: [], magazines.torpedoes.in_use: []}
  - {at: 9, killed: []}
