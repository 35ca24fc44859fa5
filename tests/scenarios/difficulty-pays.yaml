about: A difficulty's `score` multiplies all points.
mods: ../fixture-mod
difficulty: hard
data:
  difficulties: {hard: {health: 1, score: 1.5}}
start:
  place: {enemy: test_dummy, at: [270, 200]}
inputs: {at: 1, hold: fire}
expect: {at: 40, kills: 1, score: 150}
