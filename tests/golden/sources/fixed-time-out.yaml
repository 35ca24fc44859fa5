about: A boss that times out pays nothing.
revision: 8
data:
  bosses:
    idle:
      title: Idle
      at: [100, 100]
      phases: [{name: one, enemy: brick, ticks: 30}, {name: two, enemy: brick, ticks: 40}]
  stages: {only: {waves: {name: short, ticks: 5}, boss: idle}}
expect:
  - {at: 180, result: cleared, kills: 0, score: 0}
