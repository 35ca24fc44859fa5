about: Each stage's bonus is its own, and warp multiplies it.
mods: ../fixture-mod
data:
  scoring: {second_points: 0}
  enemies:
    test_dummy: {score: 0}
  pickups:
    subject: {look: {}, charge: 100, speed: 1, radius: 40}
wave: last-phase
start:
  waves: true
  place:
    - {pattern: test_shot, at: [270, 500]}
    - {pickup: subject, at: [270, 400]}
inputs: [{hold: warp}, {at: 290, hold: fire}]
expect:
  - {at: 320, act: results, deaths: 1, warp: 2, score: 20000}
  - {at: 420, act: results, stage: 2, score: 70000}
