about: After the last wave comes a warning, and then the boss.
mods: ../fixture-mod
wave: breather
start: {waves: true}
expect:
  - {at: always, from: 60, until: 79, act: warning}
  - {at: 81, act: boss, wave: first-phase, enemies: [{x: 270, y: 500}]}
