about: Dropping out spends one level, turns nearby bullets into points, and gives 60 safe ticks.
mods: ../fixture-mod
start:
  warp: 3
  charge: 50
  place:
    - {pattern: test_hover, at: [270, 341]}
    - {pattern: test_hover, at: [270, 339]}
inputs: {from: 5, hold: drop}
expect:
  - {at: 5, warp: 2, charge: 0, score: 150, bullets: [{y: 339}], ship.safe: 60}
  - {at: 65, warp: 2, ship.safe: 0}
