about: A lodged pair bites its host every 20 ticks, and tears out for more when ripe.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [270, 500]}
inputs:
  - {at: 1, hold: fire}
  - {until: 55, hold: focus}
expect:
  - {at: 15, ship.lodged: 1, enemies.1.health: 999}
  - {at: 55, ship.ripe: 1, enemies.1.health: 997}
  - {at: 56, torpedoes.1.state: returning, enemies.1.health: 991, recalls: 1}
  - {at: 70, torpedoes: []}
  - {at: always, charge: 0}
