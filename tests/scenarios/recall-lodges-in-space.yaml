about: A pair fired with focus held stops at its reach, keeps its channels, and ripens.
mods: ../fixture-mod
inputs:
  - {at: 1, hold: fire}
  - {until: 200, hold: focus}
expect:
  - {at: 1, torpedoes.1.state: lodging}
  - {at: 20, torpedoes.1: {state: lodged, y: 328, speed: 0}, ship: {lodged: 1, ripe: 0}}
  - {at: eventually, from: 54, until: 58, ship.ripe: 1, sound: ripe_1}
  - {at: 200, ship.ripe: 1, magazines.torpedoes.in_use.count: 2}
