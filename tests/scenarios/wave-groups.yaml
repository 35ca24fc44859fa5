about: A group can be kept to some difficulties, and can carry a drop.
mods: ../fixture-mod
data:
  pickups:
    subject: {look: {}}
  stages:
    test_first:
      waves:
        name: one
        spawns:
          - {enemy: test_dummy, at: [270, 500], drop: subject}
          - {enemy: test_brick, at: [100, 100], from: hard}
start: {waves: true}
inputs: {at: 1, hold: fire}
expect: {at: 8, enemies: [], pickups: [{name: subject}]}
