about: At warp 1 a ship can drop out once.
mods: ../fixture-mod
inputs:
  - {at: 1, hold: drop}
  - {at: 100, hold: drop}
expect:
  - {at: 1, warp: 1, ship.safe: 60}
  - {at: 100, ship.safe: 0}
