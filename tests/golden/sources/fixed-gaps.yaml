about: At twice the tempo, a formation is as far apart as the data says.
revision: 8
stage: 5
data:
  paths: {fall: {legs: {speed: 3}}}
  stages:
    only:
      waves: {name: file, ticks: 400, spawns: {enemy: target, at: [100, 0], path: fall, count: 3, delay: 30, gap: 20}}
  modes: {campaign: {stages: [only, only, only, only, only], ramp: 0.25}}
expect:
  - {at: 60, enemies: [{y: 132}, {y: 72}, {y: 12}]}
