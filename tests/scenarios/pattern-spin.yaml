about: A spinning pattern turns further with each volley.
mods: ../fixture-mod
data:
  patterns:
    subject: {like: test_shot, spin: 90, burst: 2, gap: 1}
  enemies:
    subject: {like: test_dummy, guns: {pattern: subject, first: 0}}
start:
  place: {enemy: subject, at: [200, 200]}
expect: {at: 11, bullets: [{x: 200, y: 240}, {x: 236, y: 200}]}
