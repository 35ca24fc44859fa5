about: An enemy comes with as many of its parts as there are channels for.
mods: ../fixture-mod
data:
  magazines: {enemies: 3}
  enemies:
    subject: {like: test_brick, parts: {enemy: test_dummy, at: [0, 60], count: 5}}
start:
  place: {enemy: subject, at: [270, 200]}
expect: {at: 10, enemies.count: 3, magazines.enemies.refused: 1}
