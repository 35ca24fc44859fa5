about: A blast hurts enemies and takes bullets as its pair tears out.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, blast: 100}
rounds: subject
start:
  place:
    - {pattern: test_hover, at: [200, 330]}
    - {enemy: test_brick, at: [360, 330]}
inputs:
  - {at: 1, hold: fire}
  - {until: 60, hold: focus}
expect:
  - {at: 60, bullets.count: 1, enemies.1.health: 1000}
  - {at: 61, bullets: [], enemies.1.health: 994}
  - {at: 80, medals: 1}
