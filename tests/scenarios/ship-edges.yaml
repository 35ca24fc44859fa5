about: The ship stops short of the field's edges.
mods: ../fixture-mod
inputs:
  - {until: 100, hold: [left, down]}
  - {from: 101, hold: [right, up]}
expect:
  - {at: 100, ship: {x: 16, y: 704}}
  - {at: 300, ship: {x: 524, y: 16}}
