about: A torpedo that neither hits nor leaves comes back when its time is up.
mods: ../fixture-mod
data:
  torpedo: {speed: 1, ticks: 20}
inputs: {at: 1, hold: fire}
expect:
  - {at: 21, torpedoes.count: 2}
  - {at: 22, torpedoes: []}
