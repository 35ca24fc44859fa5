about: A bullet costs a life 10 ticks after it touches, and all bullets vanish.
mods: ../fixture-mod
start:
  place:
    - {pattern: test_shot, at: [270, 500]}
    - {pattern: test_hover, at: [20, 20]}
expect:
  - {at: 35, sound: ship_hit}
  - {at: 44, lives: 3, ship.alive: true, bullets.count: 2}
  - {at: 45, lives: 2, ship.alive: false, deaths: 1, bullets: []}
