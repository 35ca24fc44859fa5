about: A beam moves with the enemy that fired it, and goes out when that dies.
mods: ../fixture-mod
data:
  bullets:
    subject: {look: {}, beam: true, warning: 100}
  patterns:
    subject: {bullet: subject}
  paths:
    subject: {legs: {speed: 1}}
  enemies:
    subject: {like: test_dummy, path: subject, guns: {pattern: subject, first: 0}}
start:
  place: {enemy: subject, at: [270, 300]}
inputs: {at: 20, hold: fire}
expect:
  - {at: 20, enemies.1.y: 320, bullets.1.y: 320}
  - {at: 40, kills: 1, bullets: []}
