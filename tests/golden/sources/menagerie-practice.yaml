about: A shuffled run that starts at a named wave, with the widest hit radius, and no pause at a death.
mods: menagerie
mode: shuffled
wave: splitters
autopilot: novice
seed: 8
data: {ship: {radius: 100, grace: 0, respawn: 0, hit_stop: 0, sanctuary: 0, ram: 1}}
expect:
  - {at: 0, wave: splitters}
  - {at: 1800, deaths: 5..}
