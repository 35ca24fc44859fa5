about: Enemies that stand exactly on a threshold of distance, or exactly as far from both ships.
players: 2
data:
  paths:
    out: {legs: {speed: 10, heading: 90}}
    shy: {legs: {track: -1}}
    glide: {legs: {ticks: 10, to: [100, 50]}}
  patterns:
    aimed: {bullet: orb, aim: true, speed: 0.2}
    launch: {enemy: glider, speed: 2}
  enemies:
    glider: {like: target, path: glide}
    gunner: {like: target, guns: {pattern: aimed, first: 1}}
start:
  waves: false
  place:
    - {enemy: gunner, at: [270, 560]}
    - {enemy: target, at: [1950, 100], path: out}
    - {enemy: target, at: [1951, 100], path: out}
    - {enemy: target, at: [210, 100], path: shy}
    - {enemy: target, at: [70, 100], path: shy}
    - {pattern: launch, at: [200, 50]}
expect:
  - {at: 60, enemies.count: 5, bullets.1.x: ..270, enemies.2.x: 2550, enemies.4.x: 70}
