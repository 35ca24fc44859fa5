about: The score stops at twelve digits, and an extra life comes at its exact score.
data:
  tick_rate: 1
  warp: {levels: [{}, {}, {}, {}, {}, {}, {}, {}]}
  scoring: {second_points: 1000000, chain_limit: 0, extra_lives: [800, 801]}
  bosses: {rich: {title: Rich, at: [270, 560], phases: {name: one, enemy: target, ticks: 7200}}}
  stages: {only: {waves: {name: rest, ticks: 70, rest: true}, boss: rich}}
  modes: {campaign: {loop: true}}
start: {warp: 8, place: {enemy: target, at: [270, 400]}}
inputs: {hold: fire}
expect:
  - {at: 60, score: 800, lives: 4}
  - {at: 2400, score: 999999999999}
