about: A guarded enemy takes no damage while a part of it lives.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_brick, guarded: true, parts: {enemy: test_dummy, at: [65, 0]}}
start:
  place: {enemy: subject, at: [270, 500]}
inputs:
  - {at: 1, hold: fire}
  - {from: 11, until: 20, hold: right}
  - {at: 21, hold: fire}
  - {from: 31, until: 40, hold: left}
  - {at: 41, hold: fire}
expect:
  - {at: 8, sound: deflect, torpedoes: [], enemies.1.health: 1000}
  - {at: 28, killed: test_dummy}
  - {at: 48, enemies: [{health: 998}]}
