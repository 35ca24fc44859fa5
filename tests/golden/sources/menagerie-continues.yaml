about: Two players sit and fire, share their last lives, and use up the continues.
mods: menagerie
players: 2
difficulty: hard
seed: 6
start: {lives: 2}
data: {ship: {radius: 40}, scoring: {extra_lives: 900}}
inputs:
  - {hold: fire}
  - {player: 2, hold: [fire, continue]}
  - {player: 2, from: 100, until: 130, hold: up}
  - {at: 900, hold: continue}
  - {from: 1500, hold: continue}
expect:
  - {at: 899, result: game_over, continues: 0}
  - {at: 3000, result: game_over, continues: 2}
