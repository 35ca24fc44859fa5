about: A guarded enemy takes no damage while a part of it lives, hit-stop or not.
mods: ../fixture-mod
data:
  enemies:
    heavy: {like: test_dummy, hit_stop: 3}
    subject: {like: test_brick, guarded: true, parts: {enemy: test_brick, at: [120, 0]}}
players: 2
start:
  place: [{enemy: subject, at: [330, 500]}, {enemy: heavy, at: [210, 500]}]
inputs:
  - {at: 1, hold: fire}
  - {at: 2, player: 2, hold: fire}
ticks: 30
expect:
  - {at: eventually, killed: heavy}
  - {at: eventually, sound: deflect}
  - {at: always, enemies.1.health: 1000}
