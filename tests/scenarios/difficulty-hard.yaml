about: Hard reloads sooner, keeps an odd fan odd, and has guns of its own.
mods: ../fixture-mod
difficulty: hard
data:
  patterns:
    subject: {like: test_hover, count: 3, spread: 30}
  enemies:
    subject:
      like: test_dummy
      guns:
        - {pattern: subject, first: 0, every: 40, from: hard}
        - {pattern: test_hover, first: 0, until: normal}
start:
  place: {enemy: subject, at: [200, 200]}
expect:
  - {at: always, from: 1, until: 20, bullets.count: 5}
  - {at: 21, bullets.count: 10}
