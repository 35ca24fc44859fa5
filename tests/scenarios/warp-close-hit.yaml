about: A close hit that does not kill charges the drive a little, up to what it holds.
mods: ../fixture-mod
start:
  charge: 98
  place: {enemy: test_brick, at: [270, 590]}
inputs: {hold: fire}
expect:
  - {at: 4, charge: 99}
  - {at: 7, charge: 100, sound: warp_ready}
  - {at: 60, charge: 100, warp: 1}
