format: 1
about: The mod's script, BulletML file, round and mission all take effect.
mode: lantern
seed: 1..2
ticks: 500
inputs:
  - {from: 60, sequence: [2 left=3, 2 right=3, 400 fire]}
expect:
  - {at: 0, ship.rounds.1: wick}
  - {at: 25, enemies.lantern.y: 200, bullets.count: 6, bullets.all: {name: lantern_ember, speed: 1}}
  - {at: 50, bullets.all: {speed: 2}, bullets.any: {heading: 0}, bullets.none: {beam: true}}
  - {at: eventually, killed: lantern, score: 777}
  - {result: cleared, mission.trophy: gold}
