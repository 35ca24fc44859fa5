about: An enemy cannot be hurt before it is in the field.
mods: ../fixture-mod
start:
  place: {enemy: test_dummy, at: [270, -22]}
inputs: {hold: fire}
expect: {at: 100, enemies.1.health: 2}
