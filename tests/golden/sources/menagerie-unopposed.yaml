about: Nothing is shot, so every path is flown and every gun fired to its end.
mods: menagerie
invincible: true
difficulty: hard
seed: 0
expect:
  - {at: 3000, result: cleared, kills: 0}
