about: In a mode with a ramp, each stage's bullets are faster.
mods: ../fixture-mod
data:
  modes:
    campaign: {ramp: 0.25}
stage: 2
start:
  place: {pattern: test_shot, at: [20, 20]}
expect: {at: 0, bullets.1.speed: 5}
