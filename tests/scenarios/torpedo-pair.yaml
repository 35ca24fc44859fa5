about: A shot takes the lowest pair of channels, and both come back when it leaves the field.
mods: ../fixture-mod
inputs: {at: 1, hold: fire}
expect:
  - at: 1
    magazines.torpedoes: {first: 259, final: 266, pair: true, in_use: [259, 260], taken: 2}
    torpedoes: [{x: 257, y: 628, speed: 20}, {x: 283, y: 628, speed: 20}]
  - {at: 11, torpedoes.1.y: 428}
  - {at: 34, torpedoes.count: 2}
  - {at: 35, magazines.torpedoes.in_use: []}
