about: A ripe pair hurts what it crosses on its way home, once.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [350, 500]}
inputs:
  - {at: 1, hold: fire}
  - {until: 60, hold: focus}
  - {from: 10, until: 58, hold: right}
expect:
  - {at: 60, enemies.1.health: 1000}
  - {at: 90, enemies.1.health: 997, torpedoes: []}
