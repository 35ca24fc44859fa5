about: Torpedoes come back when they hit, so at close range the ship fires 15 pairs a second.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [270, 590]}
inputs: {hold: fire}
expect:
  - {at: 60, magazines.torpedoes: {taken: 30, refused: 0}, enemies.1.health: 970}
