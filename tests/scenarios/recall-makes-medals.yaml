about: A ripe pair takes the bullets within its sweep, and they are paid when it is home.
mods: ../fixture-mod
start:
  place:
    - {pattern: test_hover, at: [270, 450]}
    - {pattern: test_hover, at: [290, 500]}
    - {pattern: test_hover, at: [310, 500]}
inputs:
  - {at: 1, hold: fire}
  - {until: 60, hold: focus}
expect:
  - {at: 60, bullets.count: 3, ship.ripe: 1}
  - {at: 72, bullets: [{x: 310}], score: 0}
  - {at: 80, medals: 2, score: 200, torpedoes: []}
