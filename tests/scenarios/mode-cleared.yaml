about: The run is cleared after the last stage.
mods: ../fixture-mod
stage: 2
start: {waves: true}
expect:
  - {at: 109, result: playing}
  - {at: always, from: 110, until: 200, result: cleared, score: 25000}
