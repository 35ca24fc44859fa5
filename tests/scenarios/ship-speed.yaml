about: The ship answers from the first tick, at full speed, and stops dead.
mods: ../fixture-mod
inputs:
  - {from: 1, until: 10, hold: right}
  - {from: 21, until: 30, hold: up}
expect:
  - {at: 0, ship: {x: 270, y: 640}}
  - {at: 1, ship.x: 276.5}
  - {at: always, from: 10, until: 20, ship: {x: 335, y: 640}}
  - {at: 30, ship: {x: 335, y: 575}}
