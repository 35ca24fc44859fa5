about: A boss that times out in every phase still pays the clear and flawless bonuses.
data:
  bosses:
    idle:
      title: Idle
      at: [100, 100]
      phases: [{name: one, enemy: brick, ticks: 30}, {name: two, enemy: brick, ticks: 40}]
  stages: {only: {waves: {name: short, ticks: 5}, boss: idle}}
expect:
  - {at: 180, result: cleared, kills: 0, score: 25020}
