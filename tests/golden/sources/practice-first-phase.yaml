about: >-
  A run that starts at a boss's first phase. It times out with 1 health left, and the second is
  beaten on its last tick.
wave: one
data:
  tick_rate: 1
  patterns: {slow: {bullet: orb, speed: 0.1, heading: 180}}
  enemies: {survivor: {like: target, health: 3, guns: {pattern: slow, first: 1}}}
  bosses:
    pair:
      title: Pair
      at: [270, 500]
      phases: [{name: one, enemy: survivor, ticks: 30}, {name: two, enemy: target, ticks: 20}]
  stages: {only: {boss: pair}}
inputs: [{at: 1, hold: fire}, {at: 50, hold: fire}]
expect:
  - {at: 31, wave: two, score: 0}
  - {at: 120, result: cleared, kills: 1, score: 25120}
