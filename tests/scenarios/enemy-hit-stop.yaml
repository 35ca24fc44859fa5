about: A heavy kill holds the game still, and a tap made meanwhile is not lost.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_dummy, hit_stop: 3}
start:
  place:
    - {enemy: subject, at: [270, 500]}
    - {pattern: test_shot, at: [20, 100]}
inputs:
  - {at: 1, hold: fire}
  - {at: 10, hold: fire}
expect:
  - {at: always, from: 8, until: 11, bullets.1.y: 132, torpedoes: []}
  - {at: 12, bullets.1.y: 136, torpedoes.count: 2}
