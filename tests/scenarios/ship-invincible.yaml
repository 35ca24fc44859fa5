about: An invincible ship cannot be hit.
mods: ../fixture-mod
invincible: true
start:
  place: {enemy: test_brick, at: [270, 640]}
expect: {at: always, until: 100, lives: 3, ship.alive: true}
