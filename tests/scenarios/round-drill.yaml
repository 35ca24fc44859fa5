about: The keys drill and reach change how a round lodges.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, drill: 4, reach: 1.5}
rounds: subject
start:
  place:
    - {enemy: test_brick, at: [270, 200]}
inputs:
  - {at: 1, hold: fire}
  - {until: 100, hold: focus}
expect:
  - {at: 30, ship.lodged: 1, enemies.1.health: 998}
  - {at: 50, enemies.1.health: 994}
