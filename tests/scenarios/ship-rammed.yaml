about: Only the middle of an enemy's hit box harms the ship.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [270, 621]}
inputs: {at: 31, hold: up}
expect:
  - {at: 41, lives: 3}
  - {at: 42, lives: 2}
