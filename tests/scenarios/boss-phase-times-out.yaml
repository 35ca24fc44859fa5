about: A phase that is not beaten in time ends for no points.
mods: ../fixture-mod
wave: first-phase
start:
  waves: true
  place: {pattern: test_hover, at: [20, 20]}
expect:
  - {at: 300, wave: first-phase}
  - {at: 301, wave: last-phase, enemies: [], bullets: [], score: 0}
