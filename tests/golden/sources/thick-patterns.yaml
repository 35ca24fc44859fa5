about: A high density adds shots to rings one by one, to fans by twos, and none to a single shot.
difficulty: hard
data:
  difficulties: {hard: {density: 2.5}}
  patterns:
    one: {bullet: orb, spread: 30, speed: 1}
    two: {like: one, count: 2}
    three: {like: one, count: 3}
    ring: {like: two, spread: 360}
start:
  waves: false
  place: [{pattern: one, at: 100}, {pattern: two, at: 150}, {pattern: three, at: 200}, {pattern: ring, at: 250}]
expect:
  - {at: 60, bullets.count: 19}
