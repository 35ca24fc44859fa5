about: Two phases of a boss may share a name, with each other and with a wave.
data:
  bosses:
    twice:
      title: Twice
      at: [270, 300]
      phases: [{name: same, enemy: target}, {name: same, enemy: target}, {name: SAME, enemy: target}]
  stages: {only: {waves: {name: same, ticks: 5}, boss: twice}}
inputs: {hold: fire}
expect:
  - {at: 180, result: cleared, kills: 3}
