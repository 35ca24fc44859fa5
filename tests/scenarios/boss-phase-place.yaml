about: A boss's next phase appears where the last one ended.
mods: ../fixture-mod
data:
  paths:
    subject: {legs: {ticks: 10, to: [100, 200]}}
  enemies:
    test_dummy: {path: subject}
wave: first-phase
start: {waves: true}
expect: {at: 310, wave: last-phase, enemies: [{x: 100, y: 200}]}
