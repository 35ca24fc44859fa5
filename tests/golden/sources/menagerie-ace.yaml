about: The ace flies every kind of enemy, and uses warp.
mods: menagerie
autopilot: ace
expect:
  - {at: 3000, result: cleared}
  - {at: eventually, warp: 3}
