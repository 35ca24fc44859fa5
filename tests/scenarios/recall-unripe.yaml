about: A pair that is recalled unripe only comes home.
mods: ../fixture-mod
start:
  place:
    - {pattern: test_hover, at: [270, 450]}
    - {pattern: test_hover, at: [290, 500]}
    - {pattern: test_hover, at: [310, 500]}
inputs:
  - {at: 1, hold: fire}
  - {until: 30, hold: focus}
expect:
  - {at: 31, torpedoes.1.state: returning, sound: recall_unripe}
  - {at: 60, bullets.count: 3, recalls: 0, score: 0, torpedoes: []}
