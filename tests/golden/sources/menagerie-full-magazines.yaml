about: Every magazine is too small for what is asked of it.
mods: menagerie
autopilot: distant
players: 2
seed: 5
data: {magazines: {stars: 1, torpedoes: 2, explosions: 1, enemies: 5, bullets: 9, pickups: 1, sparks: 1}}
expect:
  - at: 3600
    magazines: {torpedoes.refused: 1.., enemies.refused: 1.., bullets.refused: 1.., pickups.refused: 1..}
