# The boss. Each phase is an enemy, which appears where the last one ended.
bosses:
  warden:
    title: The Warden
    music: boss
    at: [270, -90]
    phases:
      - {name: warden-roll-call, enemy: warden_1, ticks: 2700}
      - {name: warden-searchlights, enemy: warden_2, ticks: 2700}
      - {name: warden-riot, enemy: warden_3, ticks: 2700}

enemies:
  warden_1:           # cannot be hurt while a jailer circles it
    look: {image: warden, size: [180, 130]}
    hit_box: [150, 80]
    health: 160
    score: 10000
    path: warden_rounds
    guarded: true
    parts: {enemy: jailer, at: [0, 120], count: 3, orbit: 1}
    guns: {pattern: ring, first: 130, every: 130}
    explosion: explode_phase
  warden_2:
    like: warden_1
    health: 400
    parts: []
    guns:
      - {pattern: searchlight, at: [70, 30], twin: true, first: 90, every: 200}
      - {pattern: aimed_fan, at: [0, 50], first: 140, every: 70}
  warden_3:
    like: warden_2
    look: {tint: "#ffb0a0"}
    guns:
      - {pattern: whirlpool, twin: true, first: 80, every: 60}
      - {pattern: fence, at: [0, 50], first: 120, every: 180}
    explosion: explode_boss

paths:
  warden_rounds:
    legs:
      - {ticks: 80, to: [270, 170], shielded: true}
      - {sway: 80, sway_ticks: 400}

patterns:
  searchlight: {bullet: searchlight, heading: 45, effect: beam_warning}

bullets:
  searchlight: {like: beam, ticks: 100, turn: -0.45}
