about: After stage 21 a ramp adds no more speed, but guns fire more shots, and more often.
mods: ../fixture-mod
data:
  patterns:
    halo: {like: test_shot, count: 10, spread: 360, speed: 0.1}
  enemies:
    gunner: {like: test_dummy, guns: {pattern: halo, first: 0, every: 40}}
  stages:
    test_first: {waves: {name: opening, ticks: 7200, spawns: {enemy: gunner, at: [270, 200]}}}
  modes:
    campaign:
      ramp: 0.25
      stages: [&s test_second, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s,
               *s, *s, test_first]
stage: 22
start: {waves: true}
expect:
  - {at: always, from: 2, until: 21, bullets.count: 20, bullets.1.speed: 0.6}
  - {at: 22, bullets.count: 40}
