about: The ship is no faster on a diagonal, and opposite keys cancel.
mods: ../fixture-mod
inputs:
  - {from: 1, until: 10, hold: [left, up]}
  - {from: 11, hold: [left, right]}
expect:
  - {at: always, from: 10, until: 20, ship: {x: 224.04, y: 594.04}}
