about: There is no climbing past the last level.
mods: ../fixture-mod
start: {warp: 3, charge: 300}
inputs: {hold: warp}
expect: {at: 10, warp: 3}
