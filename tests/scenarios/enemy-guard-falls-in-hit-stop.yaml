about: A hit-stop does not bring back a guard whose last part has died.
mods: ../fixture-mod
data:
  enemies:
    heavy: {like: test_dummy, hit_stop: 5}
    subject: {like: test_brick, guarded: true, parts: {enemy: heavy, at: [0, 80]}}
start:
  place: {enemy: subject, at: [270, 400]}
inputs: [{at: 1, hold: fire}, {at: 30, hold: fire}]
expect: {at: 50, enemies: [{health: 998}]}
