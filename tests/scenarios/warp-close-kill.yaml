about: Only kills within 160 pixels charge the drive.
mods: ../fixture-mod
start:
  place:
    - {enemy: test_dummy, at: [270, 460]}
    - {enemy: test_dummy, at: [270, 459]}
inputs: {hold: fire}
expect:
  - {at: eventually, kills: 1, charge: 10}
  - {at: 40, kills: 2, charge: 10}
