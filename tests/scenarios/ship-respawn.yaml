about: A death holds the game for 8 ticks; 50 later comes a ship that is safe for 180.
mods: ../fixture-mod
start:
  place: {enemy: test_brick, at: [270, 640]}
expect:
  - {at: always, from: 11, until: 69, ship.alive: false}
  - {at: 70, ship: {alive: true, safe: 180, x: 270, y: 640}}
  - {at: always, from: 11, until: 260, lives: 2}
  - {at: 261, lives: 1}
