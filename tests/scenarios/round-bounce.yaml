about: A round that bounces turns to the nearest other enemy, and is spent if there is none.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, pierce: 1, bounce: 200}
rounds: subject
start:
  place:
    - {enemy: test_brick, at: [270, 400]}
    - {enemy: test_brick, at: [420, 420]}
inputs:
  - {at: 1, hold: fire}
expect:
  - {at: 40, enemies: [{health: 998}, {health: 998}], torpedoes: []}
