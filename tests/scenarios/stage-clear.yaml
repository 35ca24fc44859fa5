about: A stage ends with results, a bonus for losing no ship, and a jump to the next.
mods: ../fixture-mod
wave: last-phase
start: {waves: true}
expect:
  - {at: 301, act: results, score: 25000, sound: stage_clear}
  - {at: 349, act: jump, stage: 1}
  - {at: 369, act: waves, stage: 2, wave: closing}
