about: However fast a torpedo is, it hits the first thing in its way, however thin.
mods: ../fixture-mod
data:
  torpedo: {speed: 128}
  enemies:
    subject: {like: test_brick, hit_box: [40, 1]}
start:
  place:
    - {enemy: subject, at: [270, 400]}
    - {enemy: subject, at: [270, 470]}
inputs: {at: 1, hold: fire}
expect: {at: 10, enemies: [{health: 1000}, {health: 998}]}
