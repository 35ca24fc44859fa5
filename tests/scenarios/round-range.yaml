about: A round with a `range` is spent there.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, range: 100, speed: 0.5}
rounds: subject
start:
  place:
    - {enemy: test_brick, at: [270, 400]}
inputs:
  - {at: 1, hold: fire}
expect:
  - {at: 5, torpedoes.1.speed: 10}
  - {at: 15, torpedoes: [], enemies.1.health: 1000}
