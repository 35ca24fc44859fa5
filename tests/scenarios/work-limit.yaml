about: A tick tries at most 100,000 shots. A gun whose turn comes later holds its fire.
mods: ../fixture-mod
data:
  patterns:
    wasted: {like: test_shot, count: 128, layers: 8, spread: 20, heading: 180, offset: 300}
  enemies:
    waster: {like: test_dummy, guns: [&gun {pattern: wasted, first: 0, twin: true}, *gun]}
    crowd: {like: test_dummy, parts: {enemy: waster, count: 25}}
    last: {like: test_dummy, guns: {pattern: test_hover, first: 0, every: 10}}
start:
  place: [{enemy: crowd, at: [270, 100]}, {enemy: last, at: [100, 100]}]
expect:
  - {at: 10, bullets: []}
  - {at: 11, bullets.count: 1}
