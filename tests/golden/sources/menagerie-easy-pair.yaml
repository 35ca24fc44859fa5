about: Two novices fly it on easy.
mods: menagerie
autopilot: novice
difficulty: easy
players: 2
seed: 2
expect:
  - {at: 3000, result: cleared}
