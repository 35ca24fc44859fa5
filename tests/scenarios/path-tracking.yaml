about: A tracker lines up with the ship; one that flees stops when it is clear of it.
mods: ../fixture-mod
data:
  paths:
    test_tracking: {legs: {track: 2}}
    test_fleeing: {legs: {track: -2}}
start:
  place:
    - {enemy: test_dummy, at: [101, 100], path: test_tracking}
    - {enemy: test_dummy, at: [260, 100], path: test_fleeing}
expect:
  - {at: 10, enemies: [{x: 121}, {x: 240}]}
  - {at: 100, enemies: [{x: 270}, {x: 130}]}
