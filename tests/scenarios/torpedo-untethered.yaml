about: With no tether a twin that misses flies on, and its pair is not lent again until it is back.
mods: ../fixture-mod
data:
  torpedo: {tether: false}
start:
  place: {enemy: test_brick, at: [305, 500]}
inputs:
  - {at: 1, hold: fire}
  - {at: 12, hold: fire}
expect:
  - {at: 10, enemies.1.health: 999, magazines.torpedoes.in_use: [259]}
  - {at: 12, magazines.torpedoes.in_use: [259, 261, 262]}
