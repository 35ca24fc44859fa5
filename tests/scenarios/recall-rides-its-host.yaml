about: A lodged pair moves with its host, and stays where that dies.
mods: ../fixture-mod
data:
  paths: {drift: {legs: {speed: 1}}}
start:
  place: {enemy: test_dummy, at: [270, 400], path: drift}
inputs:
  - {at: 1, hold: fire}
  - {until: 100, hold: focus}
expect:
  - {at: 20, torpedoes.1: {state: lodged, speed: 1}}
  - {at: 40, enemies: [], torpedoes.1: {state: lodged, speed: 0}, kills: 1, charge: 0}
