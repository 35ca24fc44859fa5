about: On a shielded, quiet leg an enemy neither takes damage nor fires.
mods: ../fixture-mod
data:
  paths:
    subject: {legs: {ticks: 30, shielded: true, quiet: true}}
  enemies:
    subject: {like: test_brick, path: subject, guns: {pattern: test_hover, first: 5, every: 20}}
start:
  place: {enemy: subject, at: [270, 500]}
inputs:
  - {at: 1, hold: fire}
  - {at: 31, hold: fire}
expect:
  - {at: 30, enemies.1.health: 1000, bullets: []}
  - {at: 50, enemies.1.health: 998, bullets.count: 1}
