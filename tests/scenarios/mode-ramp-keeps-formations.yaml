about: A ramp brings groups sooner, but their members stay as far apart as they were written.
mods: ../fixture-mod
data:
  modes:
    campaign: {ramp: 0.25, stages: [test_second, test_second, test_second, test_second, test_first]}
stage: 5
start: {waves: true}
expect:
  - {at: 5, enemies.count: 0}
  - {at: always, from: 6, until: 25, enemies.count: 1}
  - {at: always, from: 26, until: 45, enemies.count: 2}
  - {at: 46, enemies.count: 3}
