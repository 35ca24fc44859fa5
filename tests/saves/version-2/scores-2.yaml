scores:
- name: !bytes 5a6feb
  score: 2700
  date: 2026-12-26
  stage: 1
  cleared: true
  assisted: false
  replay: 2026-12-26-094500-ffee0011.replay
  mods: paper, warden
  table:
    mode: lockup
    difficulty: normal
    players: 1
    rules: 0123456789abcdef
    tuning: ''
reached: []
version: 2
