about: After twenty stages the ramp adds to the rate and density of fire, up to its cap.
revision: 8
invincible: true
data:
  patterns: {slow: {bullet: orb, speed: 1, count: 3, spread: 360}}
  enemies: {gunner: {like: brick, guns: {pattern: slow, first: 1, every: 200}}}
  stages: {only: {waves: {name: one, ticks: 100, spawns: {enemy: gunner, at: [100, 100]}}}}
  modes: {campaign: {loop: true, ramp: 0.25}}
ticks: 3000
expect:
  - {at: eventually, stage: 30, bullets.1.speed: 6}
  - {at: eventually, stage: 60}
