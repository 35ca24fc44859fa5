format: 1
about: The mod's own numbers, enemy, sound and stage all take effect.
mods: [..]
mode: relics
invincible: true
ticks: 3000
inputs:
  - {from: 1, until: 2, hold: up}
  - {from: 30, hold: fire}
expect:
  - {at: 2, ship.y: 630, enemies.1.name: relic}
  - {at: eventually, until: 100, killed: relic, sound: chime, score: 1234}
  - {at: eventually, wave: king, act: boss, enemies.count: 4}
  - {at: eventually, bullets.1.name: relic_ray}
  - {at: always, magazines.torpedoes.in_use.count: ..6}
  - {at: never, result: game_over}
  - {result: cleared}
