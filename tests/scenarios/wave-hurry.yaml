about: An empty field brings the next wave early, except in a rest.
mods: ../fixture-mod
data:
  stages:
    test_first:
      waves:
        - {name: empty, ticks: 500}
        - {name: resting, ticks: 100, rest: true}
start: {waves: true}
expect:
  - {at: 29, wave: empty}
  - {at: always, from: 30, until: 129, wave: resting}
  - {at: 130, act: warning, sound: warning}
