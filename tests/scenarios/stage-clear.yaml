about: A stage ends with results, a bonus for losing no ship, and a jump to the next.
mods: ../fixture-mod
data:
  scoring: {second_points: 0}
wave: last-phase
start: {waves: true}
inputs: {at: 1, hold: fire}
expect:
  - {at: 8, act: results, score: 25100, sound: stage_clear}
  - {at: 56, act: jump, stage: 1}
  - {at: 76, act: waves, stage: 2, wave: closing}
