about: A piercing warhead hurts each enemy once, and passes through only so many.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, pierce: 1}
  torpedo: {warhead: subject}
start:
  place:
    - {enemy: test_brick, at: [270, 500]}
    - {enemy: test_brick, at: [270, 400]}
    - {enemy: test_brick, at: [270, 300]}
inputs: {at: 1, hold: fire}
expect: {at: 40, enemies: [{health: 998}, {health: 998}, {health: 1000}]}
