about: The more pairs are ripe, the more each medal pays. Lodged pairs leave none to fire.
mods: ../fixture-mod
start:
  place:
    - {pattern: test_hover, at: [270, 450]}
    - {pattern: test_hover, at: [290, 500]}
    - {pattern: test_hover, at: [310, 500]}
inputs:
  - {until: 80, hold: [fire, focus]}
expect:
  - {at: 80, ship.ripe: 4, magazines.torpedoes: {taken: 8, refused: 1..}}
  - {at: 81, sound: recall_full}
  - {at: 110, recalls: 1, medals: 2, score: 1600}
