about: Twins that part hit what a plain pair would pass.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, widen: 5}
rounds: subject
start:
  place:
    - {enemy: test_brick, at: [345, 200]}
inputs:
  - {at: 1, hold: fire}
expect:
  - {at: 40, enemies.1.health: 998}
