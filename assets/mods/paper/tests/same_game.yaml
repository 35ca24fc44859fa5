about: A paper bird takes one shot and pays 100 points, as the dart that it stands for does.
mods: [..]
start:
  waves: false
  place: {enemy: dart, at: [270, 300]}
inputs:
  - {at: 1, hold: fire}
expect:
  - {at: 1, enemies.1.health: 2}
  - {at: 30, kills: 1, score: 100}
