about: Enemies aim at the nearer of two ships.
mods: ../fixture-mod
players: 2
data:
  patterns:
    subject: {like: test_shot, aim: true}
start:
  place: {pattern: subject, at: [330, 100]}
expect: {at: 10, bullets: [{x: 330, y: 140}]}
