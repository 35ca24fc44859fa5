about: A full magazine refuses new bullets, and never takes an old one away.
mods: ../fixture-mod
data:
  magazines: {bullets: 3}
  patterns:
    subject: {like: test_hover, count: 5}
start:
  place:
    - {pattern: test_hover, at: [50, 50]}
    - {pattern: subject, at: [200, 200]}
expect: {at: 1, bullets: [{x: 50}, {x: 200}, {x: 200}], magazines.bullets.refused: 1}
