about: Losing the last life ends the run.
mods: ../fixture-mod
start:
  lives: 1
  place: {enemy: test_brick, at: [270, 640]}
expect:
  - {at: 10, result: playing}
  - {at: 11, sound: game_over}
  - {at: always, from: 11, until: 200, result: game_over, lives: 0, ship.alive: false}
