about: A guard holds through a hit-stop.
revision: 8
players: 2
data:
  enemies:
    heavy: {like: target, health: 1, hit_stop: 3}
    guarded: {like: brick, guarded: true, parts: {enemy: brick, at: [120, 0]}}
start:
  place: [{enemy: guarded, at: [330, 500]}, {enemy: heavy, at: [210, 500]}]
inputs:
  - {at: 1, hold: fire}
  - {from: 2, player: 2, hold: fire}
expect:
  - {at: 60, enemies.count: 2, enemies.1.health: 1000}
