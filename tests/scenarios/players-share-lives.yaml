about: Two players share their lives, and the run goes on while either has a ship.
mods: ../fixture-mod
players: 2
start:
  lives: 1
  place: {enemy: test_brick, at: [330, 640]}
expect:
  - {at: always, from: 11, until: 200, lives: 1, result: playing, ship2.alive: false}
