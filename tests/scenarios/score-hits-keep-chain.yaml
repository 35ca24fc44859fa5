about: A hit that does not kill keeps the chain alive.
mods: ../fixture-mod
start:
  place:
    - {enemy: test_dummy, at: [270, 500]}
    - {enemy: test_brick, at: [270, 300]}
inputs: {hold: fire}
expect: {at: always, from: 8, until: 300, chain: 1}
