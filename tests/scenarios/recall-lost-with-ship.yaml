about: A ship that is lost loses its lodged pairs, and their medals.
mods: ../fixture-mod
start:
  place: {pattern: test_shot, at: [270, 300]}
inputs:
  - {at: 1, hold: fire}
  - {until: 200, hold: focus}
expect:
  - {at: 70, ship.ripe: 1}
  - {at: 120, deaths: 1, torpedoes: [], medals: 0}
