about: A run that starts at a boss's second phase, which has to wait for a free channel.
wave: two
data:
  magazines: {enemies: 1}
  enemies: {squatter: {like: target, ticks: 70}}
  bosses:
    pair:
      title: Pair
      at: [270, 300]
      phases: [{name: one, enemy: brick}, {name: two, enemy: target, ticks: 600}]
  stages: {only: {boss: pair}}
start: {place: {enemy: squatter, at: 100}}
inputs: {hold: fire}
expect:
  - {at: 60, wave: two, enemies.1.name: squatter}
  - {at: 180, result: cleared, kills: 1}
