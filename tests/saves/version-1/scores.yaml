scores:
- name: Zoë "%s"
  score: 5000000000
  date: 2026-12-25
  stage: 5
  cleared: true
  assisted: false
  replay: 2026-12-25-101500-0a1b2c3d.replay
  table:
    mode: campaign
    difficulty: normal
    players: 1
    rules: ''
- name: Pilot
  score: 1055
  date: 2026-12-24
  stage: 1
  cleared: false
  assisted: true
  replay: 2026-12-24-220104-823d68e9.replay
  table:
    mode: campaign
    difficulty: normal
    players: 1
    rules: ''
- name: 'a: b'
  score: 73200
  date: 2026-12-25
  stage: 7
  cleared: false
  assisted: false
  replay: 2026-12-25-093000-ffee0011.replay
  table:
    mode: endless
    difficulty: hard
    players: 2
    rules: 0123456789abcdef
reached:
- stage: beacon
  step: 20
- stage: rings
  step: 7
version: 1
