about: After a game over the field plays on, but no gun fires and a caught torpedo does no harm.
data:
  patterns: {shot: {bullet: orb, aim: true, speed: 20}, brood: {enemy: target, speed: 1}}
  paths: {hunt: {legs: {speed: 0.5, home: 2, track: 1}}}
  enemies:
    sponge: {like: brick, hold: 90, path: hunt}
    sniper: {like: brick, guns: [{pattern: shot, first: 10, every: 40}, {pattern: brood, first: 70}]}
  modes: {campaign: {continues: 1, time_limit: 290}}
start: {lives: 1, place: [{enemy: sponge, at: [270, 400]}, {enemy: sniper, at: [100, 340]}]}
inputs: [{hold: fire}, {at: 200, hold: continue}, {from: 295, hold: [continue, left, drop]}]
expect:
  - {at: 180, result: game_over, enemies.1.health: 1000, bullets: [], torpedoes: []}
  - {at: 360, continues: 1}
