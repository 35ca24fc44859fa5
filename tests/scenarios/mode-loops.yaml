about: A looping mode starts again, each time faster.
mods: ../fixture-mod
data:
  modes:
    campaign: {stages: test_second, loop: true, ramp: 0.25}
start: {waves: true}
expect:
  - {at: 110, result: playing, stage: 2}
  - {at: 149, act: waves}
  - {at: 150, act: results}
