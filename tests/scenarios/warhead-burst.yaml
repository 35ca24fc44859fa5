about: A bursting warhead also hurts what is near the hit.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, burst: 60, damage: 3}
  torpedo: {warhead: subject}
start:
  place:
    - {enemy: test_brick, at: [270, 500]}
    - {enemy: test_brick, at: [340, 500]}
    - {enemy: test_brick, at: [180, 500]}
inputs: {at: 1, hold: fire}
expect: {at: 10, enemies: [{health: 994}, {health: 994}, {health: 1000}]}
