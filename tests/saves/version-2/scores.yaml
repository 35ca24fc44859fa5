scores:
- name: Pilot
  score: 31400
  date: 2026-12-26
  stage: 1
  cleared: false
  assisted: false
  replay: 2026-12-26-093000-0a1b2c3d.replay
  mods: ''
  ship: Anvil
  table:
    mode: campaign
    difficulty: normal
    players: 1
    rules: ''
    tuning: 00112233445566ff
reached:
- stage: rings
  step: 5
  wave: b
version: 2
