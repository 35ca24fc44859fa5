about: A wave whose enemy the magazine refuses waits for a channel, and loses nobody.
mods: ../fixture-mod
data:
  magazines: {enemies: 1}
  stages:
    test_first:
      waves: {name: queue, ticks: 10, spawns: {enemy: test_dummy, at: [270, 500], count: 2, gap: 0}}
start: {waves: true}
inputs: {at: 50, hold: fire}
expect:
  - {at: 50, act: waves, magazines.enemies: {taken: 1, refused: 50}}
  - {at: 58, kills: 1, enemies.count: 1, act: warning}
