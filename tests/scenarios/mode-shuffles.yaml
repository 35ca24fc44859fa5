about: A shuffling mode flies as many waves as it says, drawn from the stage's.
mods: ../fixture-mod
data:
  modes:
    campaign: {stages: test_second, shuffle: 3}
start: {waves: true}
expect:
  - {at: 149, act: waves}
  - {at: 150, act: results}
