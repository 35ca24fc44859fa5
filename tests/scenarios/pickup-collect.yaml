about: A pick-up drifts down, and gives its warhead, lives, charge and points.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}}
  pickups:
    subject: {look: {}, warhead: subject, lives: 1, charge: 30, score: 500, speed: 2, radius: 40}
start:
  place: {pickup: subject, at: [270, 580]}
inputs: {at: 20, hold: fire}
expect:
  - {at: 10, pickups: [{name: subject, y: 600}], score: 0}
  - {at: 11, pickups: [], ship.warhead: subject, lives: 4, charge: 30, score: 500}
  - {at: 20, torpedoes.1.name: subject}
