about: Nothing fires from outside the field, or from within 80 pixels of the ship.
mods: ../fixture-mod
start:
  place:
    - {pattern: test_hover, at: [270, -1]}
    - {pattern: test_hover, at: [270, 560]}
    - {pattern: test_hover, at: [270, 559]}
expect: {at: 0, bullets: [{y: 559}]}
