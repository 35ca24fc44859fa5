# Run every test of this mod with: warpmag test THIS-MOD'S-FOLDER
about: The ship flies 8 pixels a tick.
start: {waves: false}   # an empty field
inputs:
  - {from: 1, until: 10, hold: right}
expect:
  - {at: 0, ship.x: 270}
  - {at: 10, ship.x: 350}
