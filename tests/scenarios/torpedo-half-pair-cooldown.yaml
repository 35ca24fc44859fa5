about: A pair with one twin still out counts toward the wait for the next shot.
mods: ../fixture-mod
data:
  torpedo: {tether: false}
start:
  place: {enemy: test_brick, at: [305, 500]}
inputs:
  - {at: 1, hold: fire}
  - {from: 12, hold: fire}
expect:
  - {at: 16, magazines.torpedoes.taken: 4}
  - {at: 17, magazines.torpedoes.taken: 6}
