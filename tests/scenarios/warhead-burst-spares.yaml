about: A burst spares what is shielded, and what its victim splits into.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, burst: 60}
  torpedo: {warhead: subject}
  paths:
    subject: {legs: {shielded: true}}
  patterns:
    subject: {enemy: test_brick, speed: 0}
  enemies:
    subject: {like: test_dummy, on_death: subject}
start:
  place:
    - {enemy: subject, at: [270, 500]}
    - {enemy: test_brick, at: [340, 500], path: subject}
inputs: {at: 1, hold: fire}
expect: {at: 10, kills: 1, enemies: [{health: 1000}, {health: 1000}]}
