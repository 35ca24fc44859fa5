about: An enemy that tracks the ship still slides when it is exactly at a wall's distance.
players: 2
data:
  paths: {shy: {legs: {track: -1}}}
start:
  waves: false
  place: [{enemy: target, at: [30, 100], path: shy}, {enemy: target, at: [510, 100], path: shy}]
inputs: [{until: 20, hold: left}, {until: 20, player: 2, hold: right}]
expect:
  - {at: 60, enemies: [{x: 29}, {x: 511}]}
