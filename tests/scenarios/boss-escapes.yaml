about: A boss whose last phase times out pays no bonus. The next stage pays as usual.
mods: ../fixture-mod
wave: last-phase
start: {waves: true}
expect:
  - {at: 301, act: results, score: 0}
  - {at: 420, act: results, stage: 2, score: 25000}
