about: Each new ship has its own drop-out at warp 1.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [270, 640]}
inputs:
  - {at: 1, hold: drop}
  - {at: 300, hold: drop}
expect:
  - {at: 299, deaths: 1, ship.safe: ..20}
  - {at: 300, ship.safe: 60}
