about: The ramp adds to tempo and bullet speed for twenty stages, and then no more.
invincible: true
data:
  patterns: {slow: {bullet: orb, speed: 1}}
  enemies: {gunner: {like: brick, guns: {pattern: slow, first: 1}}}
  stages: {only: {waves: {name: one, ticks: 200, spawns: {enemy: gunner, at: [100, 100]}}}}
  modes: {campaign: {loop: true, ramp: 0.1}}
ticks: 4200
expect:
  - {at: eventually, stage: 20, bullets.1.speed: 2.9}
  - {at: eventually, stage: 21, bullets.1.speed: 3}
  - {at: eventually, stage: 30, bullets.1.speed: 3}
