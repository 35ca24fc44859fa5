about: A gun fires bursts of volleys on a timer, and a twin gun fires from both sides.
mods: ../fixture-mod
data:
  patterns:
    subject: {like: test_hover, burst: 2, gap: 5}
  enemies:
    subject:
      like: test_dummy
      guns: {pattern: subject, at: [30, 10], twin: true, first: 10, every: 40}
start:
  place: {enemy: subject, at: [270, 100]}
expect:
  - {at: 10, bullets: []}
  - {at: 11, bullets: [{x: 300, y: 110}, {x: 240, y: 110}]}
  - {at: always, from: 16, until: 50, bullets.count: 4}
  - {at: 51, bullets.count: 6}
