about: Two aces in wasps lodge, recall, use overdrive and choose rounds, through two stages.
revision: 8
ship: wasp
players: 2
rounds: [cutter, arc, ricochet, fork, mine, ward]
difficulty: hard
autopilot: ace
ticks: 16000
expect:
  - {medals: 100.., overdrives: 1.., stage: 2..}
