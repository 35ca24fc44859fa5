about: A death resets warp, charge and chain.
mods: ../fixture-mod
start:
  warp: 3
  charge: 50
  place:
    - {enemy: test_dummy, at: [270, 500]}
    - {pattern: test_shot, at: [270, 400]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 20, warp: 3, charge: 60, chain: 1}
  - {at: 50, deaths: 1, warp: 1, charge: 0, chain: 0}
