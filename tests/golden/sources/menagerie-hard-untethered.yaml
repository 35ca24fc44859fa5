about: Two aces fly shuffled waves on hard until the time limit, with untethered twins.
mods: menagerie
autopilot: ace
mode: shuffled
difficulty: hard
players: 2
seed: 3
data: {torpedo: {tether: false, spacing: 41, ticks: 30}}
expect:
  - {at: 4020, result: cleared, stage: 2..}
