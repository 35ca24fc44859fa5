about: Focus slows the ship to 3 pixels a tick.
mods: ../fixture-mod
inputs: {hold: [left, focus]}
expect: {at: 10, ship.x: 240}
