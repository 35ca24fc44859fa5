about: Warp multiplies the score and speeds bullets up.
mods: ../fixture-mod
start:
  warp: 3
  place:
    - {enemy: test_dummy, at: [270, 500]}
    - {pattern: test_shot, at: [20, 20]}
inputs: {at: 1, hold: fire}
expect: {at: 8, score: 300, bullets.1.speed: 8}
