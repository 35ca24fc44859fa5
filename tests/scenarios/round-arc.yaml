about: An arc jumps to the nearest enemy that it has not struck, `arcs` times.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, arc: 110, arcs: 2}
rounds: subject
start:
  place:
    - {enemy: test_brick, at: [270, 400]}
    - {enemy: test_brick, at: [370, 400]}
    - {enemy: test_brick, at: [370, 300]}
    - {enemy: test_brick, at: [370, 200]}
inputs:
  - {at: 1, hold: fire}
expect:
  - {at: 30, enemies: [{health: 998}, {health: 998}, {health: 998}, {health: 1000}]}
