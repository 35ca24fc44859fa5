about: A twin gun's second barrel fires the mirror image of the first's pattern.
mods: ../fixture-mod
data:
  patterns:
    subject: {like: test_shot, heading: 90}
  enemies:
    subject: {like: test_dummy, guns: {pattern: subject, first: 0, twin: true}}
start:
  place: {enemy: subject, at: [200, 200]}
expect: {at: 11, bullets: [{x: 240}, {x: 160}]}
