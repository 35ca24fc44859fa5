about: A path can weave, curve, aim once at the ship, or keep turning toward it.
mods: ../fixture-mod
data:
  paths:
    test_weaving: {legs: {speed: 1, sway: 30, sway_ticks: 80}}
    test_curving: {legs: {ticks: 4, speed: 2, turn: 22.5}}
    test_aiming: {legs: {speed: 5, aim: true}}
    test_homing: {legs: {speed: 1, heading: 90, home: 45}}
start:
  place:
    - {enemy: test_dummy, at: [100, 100], path: test_weaving}
    - {enemy: test_dummy, at: [100, 100], path: test_curving}
    - {enemy: test_dummy, at: [120, 440], path: test_aiming}
    - {enemy: test_dummy, at: [270, 100], path: test_homing}
expect:
  - {at: 20, enemies.1: {x: 130, y: 120}, enemies.2: {x: 138.03, y: 104.03}}
  - {at: 20, enemies.3: {x: 179.8..180.2, y: 519.8..520.2}, enemies.4: {x: 270..271, y: 119..120}}
