about: A novice in an anvil is hit while its pairs are out, and loses warp levels to the leak.
revision: 8
ship: anvil
rounds: [slug]
stage: 3
difficulty: hard
autopilot: novice
start: {lives: 9, warp: 4}
ticks: 9000
expect:
  - {medals: 10.., deaths: 1..}
