about: Five stars keep to channels 3 to 7, and a third pair of torpedoes is refused.
mods: [..]
start: {waves: false}
inputs:
  - {from: 1, until: 10, hold: fire}
expect:
  - {at: 10, magazines.stars.first: 3, magazines.stars.final: 7}
  - {at: 10, magazines.torpedoes.taken: 4}
