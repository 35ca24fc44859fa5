about: A guarded enemy with no parts is never safe, and one whose part was refused is safe for one tick.
players: 2
data:
  magazines: {enemies: 2}
  torpedo: {cooldown: 1}
  enemies:
    bare: {like: brick, guarded: true}
    refused: {like: bare, parts: {enemy: target}}
start:
  waves: false
  place: [{enemy: bare, at: [210, 603]}, {enemy: refused, at: [330, 603]}]
inputs: [{until: 3, hold: fire}, {until: 3, player: 2, hold: fire}]
expect:
  - {at: 60, enemies: [{health: 994}, {health: 996}]}
