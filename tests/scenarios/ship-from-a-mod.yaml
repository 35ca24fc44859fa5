about: A mod adds a ship by saying how it differs. The rest is the top-level sections'.
mods: ../fixture-mod
data:
  ships:
    subject: {title: Subject, pairs: 3, ship: {speed: 2}, torpedo: {power: 2}}
ship: subject
inputs: {hold: [left, fire]}
expect:
  - {at: 10, ship: {name: subject, x: 250, power: [2, 2, 2]}, torpedoes.1.speed: 20}
  - {at: 30, magazines.torpedoes.in_use.count: 6}
