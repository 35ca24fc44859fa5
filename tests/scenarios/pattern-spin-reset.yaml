about: Spin carries on from one firing to the next, unless the pattern resets it.
mods: ../fixture-mod
data:
  patterns:
    carried: {like: test_shot, spin: 10, burst: 4, gap: 1, speed: 20}
    reset: {like: carried, spin_reset: true}
  enemies:
    left: {like: test_dummy, guns: {pattern: carried, first: 1, every: 100}}
    right: {like: left, guns: {pattern: reset, first: 1, every: 100}}
start:
  place: [{enemy: left, at: [50, 100]}, {enemy: right, at: [400, 100]}]
invincible: true
expect:
  - {at: 3, bullets.1.x: 50, bullets.2.x: 400}
  - {at: 103, bullets.1.x: 62..64, bullets.2.x: 400}
