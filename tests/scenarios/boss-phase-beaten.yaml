about: Beating a phase pays for each bullet cleared and each second left.
mods: ../fixture-mod
wave: first-phase
start:
  waves: true
  place: {pattern: test_hover, at: [20, 20]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 8, wave: last-phase, bullets: [], score: 2150}
  - {at: 16, enemies: []}
  - {at: 17, enemies: [{x: 270, y: 500}]}
