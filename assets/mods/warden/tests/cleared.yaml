about: The autopilot meets a jailer, beats the Warden and clears the mode.
mods: [..]
mode: warden
autopilot: ace
ticks: 9000
expect:
  - {at: 100, enemies.1.name: jailer}
  - {at: 9000, result: cleared, score: 100000..}
