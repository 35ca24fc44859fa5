about: Each player lodges and recalls their own pairs.
mods: ../fixture-mod
players: 2
inputs:
  - {until: 80, hold: [fire, focus]}
  - {player: 2, until: 120, hold: [fire, focus]}
expect:
  - {at: 80, ship.ripe: 4, ship2.ripe: 4}
  - {at: 110, ship.lodged: 0, ship2.ripe: 4, recalls: 1}
  - {at: 150, recalls: 2, magazines.torpedoes2.in_use: []}
