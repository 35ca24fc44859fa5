about: A ring is spaced evenly, from its offset.
mods: ../fixture-mod
data:
  patterns:
    subject: {like: test_shot, count: 4, spread: 360, offset: 10}
start:
  place: {pattern: subject, at: [200, 200]}
expect:
  at: 10
  bullets: [{x: 200, y: 250}, {x: 250, y: 200}, {x: 200, y: 150}, {x: 150, y: 200}]
