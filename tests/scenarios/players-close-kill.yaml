about: A kill is close if it is close to the player who fired.
mods: ../fixture-mod
players: 2
start:
  place: {enemy: test_dummy, at: [330, 470]}
inputs: {player: 2, at: 1, hold: fire}
expect: {at: 10, kills: 1, charge: 10}
