about: A round with `range_gain` hits harder the further it has flown.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, range_gain: 1}
rounds: subject
start:
  place:
    - {enemy: test_brick, at: [270, 208]}
inputs:
  - {at: 1, hold: fire}
expect:
  - {at: 40, enemies.1.health: 990}
