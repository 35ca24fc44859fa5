about: A stage in which a ship was lost pays no flawless bonus.
mods: ../fixture-mod
stage: 2
start:
  waves: true
  place: {pattern: test_shot, at: [270, 500]}
expect: {at: 60, deaths: 1, act: results, score: 10000}
