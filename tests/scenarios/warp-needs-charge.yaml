about: There is no climbing until the drive is full.
mods: ../fixture-mod
start: {charge: 99}
inputs: {hold: warp}
expect: {at: 10, warp: 1, charge: 99}
