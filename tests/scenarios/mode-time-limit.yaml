about: A mode with a time limit is cleared at that tick, and the field with it.
mods: ../fixture-mod
data:
  modes:
    campaign: {time_limit: 120}
start:
  place: {enemy: test_dummy, pattern: test_hover, at: [100, 100]}
expect:
  - {at: 119, result: playing}
  - {at: 120, result: cleared, enemies: [], bullets: [], score: 0}
