about: An enemy that is launched over the field's edge leaves, and does not hold up the next wave.
data:
  enemies: {stray: {like: dart, path: none}}
  patterns: {over_the_edge: {enemy: stray, heading: -90, offset: 30, speed: 2}}
start:
  waves: false
  place: {pattern: over_the_edge, at: [10, 100]}
expect:
  - {at: 1, enemies.count: 1}
  - {at: 60, enemies.count: 0}
