about: Keys set to 1, a pull straight along a torpedo's course, and a part that fires along its socket.
data:
  patterns: {slow: {bullet: orb, speed: 0.3, gap: 1}}
  enemies:
    penny: {like: target, score: 1, hold: 1}
    wall: {like: brick, pull: -16, pull_radius: 300}
    hose: {like: target, ticks: 6, guns: {pattern: slow, first: 1, every: 1}}
    turret: {like: target, guns: {pattern: slow, forward: true, first: 9}}
    hub: {like: target, parts: {enemy: turret, at: [30, 0], orbit: 5}}
  torpedo: {speed: 10}
  scoring: {chain_ticks: 200}
  stages: {only: {waves: [{name: a, ticks: 20, rest: true}, {name: b}, {name: c}, {name: d}]}}
  modes: {campaign: {shuffle: 1, loop: true}}
start:
  place:
    - {enemy: penny, at: [270, 560]}
    - {enemy: wall, at: [270, 100]}
    - {enemy: hose, at: [100, 100]}
    - {enemy: hub, at: [450, 100]}
inputs: {until: 60, hold: fire}
ticks: 300
expect:
  - {at: 60, score: 1, bullets.count: 6, enemies.1.health: 1000}
  - {at: 300, stage: 3..}
