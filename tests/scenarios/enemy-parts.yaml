about: Parts orbit their parent, and die with it for no points.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_dummy, parts: {enemy: test_brick, at: [0, 100], count: 2, orbit: 9}}
start:
  place: {enemy: subject, at: [270, 400]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 0, enemies: [{y: 400}, {x: 270, y: 500}, {x: 270, y: 300}]}
  - {at: 10, enemies.2: {x: 369.9..370, y: 399.9..400.1}}
  - {at: 13, enemies: [], kills: 1, score: 100}
