about: Each of two players has a ship and a torpedo magazine.
mods: ../fixture-mod
players: 2
inputs:
  - {until: 10, hold: left}
  - {player: 2, hold: fire}
expect:
  - {at: 0, ship.x: 210, ship2.x: 330, lives: 6}
  - {at: 10, ship.x: 145, ship2.x: 330, magazines: {torpedoes.taken: 0, torpedoes2.taken: 6}}
