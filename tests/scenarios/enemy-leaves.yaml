about: An enemy that flies off, or grows old, gives its channel back for no points.
mods: ../fixture-mod
data:
  paths:
    subject: {legs: {speed: 10}}
  enemies:
    subject: {like: test_dummy, ticks: 100}
start:
  place:
    - {enemy: test_dummy, at: [100, -200], path: subject}
    - {enemy: subject, at: [100, 100]}
expect:
  - {at: 100, enemies.count: 2}
  - {at: 102, magazines.enemies.in_use: [], score: 0, kills: 0}
