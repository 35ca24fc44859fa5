about: Each kill is worth more than the last, and a lapse of 90 ticks halves the chain.
mods: ../fixture-mod
start:
  place:
    - {enemy: test_dummy, at: [270, 500]}
    - {enemy: test_dummy, at: [270, 500]}
    - {enemy: test_dummy, at: [270, 500]}
    - {enemy: test_dummy, at: [270, 500]}
inputs:
  - {at: 1, hold: fire}
  - {at: 11, hold: fire}
  - {at: 21, hold: fire}
  - {at: 31, hold: fire}
expect:
  - {at: 38, chain: 4, score: 430}
  - {at: 126, chain: 4}
  - {at: 127, chain: 2, sound: chain_lapse}
  - {at: 217, chain: 1}
