about: The player chooses when to climb, and climbing empties the drive.
mods: ../fixture-mod
start: {charge: 100}
inputs: {from: 30, hold: warp}
expect:
  - {at: 29, warp: 1}
  - {at: always, from: 30, until: 60, warp: 2, charge: 0}
