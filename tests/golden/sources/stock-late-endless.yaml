about: The stock endless mode past stage 20. Fewer waves, weaker enemies and short pauses keep it small.
mode: endless
autopilot: ace
invincible: true
seed: 7
data:
  modes: {endless: {shuffle: 3}}
  difficulties: {normal: {health: 0.25}}
  pacing: {warning: 20, results: 20, jump: 20}
expect:
  - {at: 42000, stage: 23..}
