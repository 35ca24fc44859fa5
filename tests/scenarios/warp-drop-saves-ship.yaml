about: Dropping out on the last of the 10 ticks after a hit saves the ship.
mods: ../fixture-mod
start:
  place: {pattern: test_shot, at: [270, 500]}
inputs: {at: 44, hold: drop}
expect:
  - {at: 35, sound: ship_hit}
  - {at: 200, deaths: 0}
