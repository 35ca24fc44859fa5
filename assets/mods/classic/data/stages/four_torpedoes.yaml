title: Four Torpedoes
subtitle: Two pairs. Make both twins count.
music: stage2
boss: classic_gate
backdrop:
  - {look: {image: sky_horizon, size: [540, 1080], tint: "#a0a0b0"}, at: [270, 180], speed: 0.3,
     repeat: 1080}
  - {look: {image: prop_moon, size: 376}, at: [420, 200], speed: 0.5, repeat: 2400}
waves:
  - name: light-rain
    ticks: 190
    spawns:
      - {enemy: classic_dart, at: [270, -30], scatter: 190, count: 16, gap: 9, delay: 30}
      - {enemy: classic_turret, at: [130, -30], delay: 70, twin: true}
  - name: quick-march
    ticks: 280
    spawns:
      - {enemy: classic_weaver, at: [70, -30], step: [64, 0], path: classic_march, count: 5, gap: 0,
         mirror: true}
      - {enemy: classic_turret, at: [130, -90], step: [130, 0], path: classic_march, count: 2, gap: 0,
         mirror: true}
      - {enemy: classic_diver, at: [80, -30], count: 2, delay: 70, gap: 60, twin: true}
  - name: old-escort
    ticks: 240
    spawns:
      - {enemy: classic_gunship, at: [170, -50]}
      - {enemy: classic_weaver, at: [400, -30], count: 6, gap: 16, delay: 40}
  - name: pincers
    ticks: 190
    spawns:
      - {enemy: classic_dart, at: [70, -30], path: classic_hook, count: 7, gap: 8, twin: true}
      - {enemy: classic_diver, at: [450, -30], step: [-90, 0], count: 5, gap: 9, delay: 80}
  - name: old-guard
    ticks: 320
    spawns:
      - {enemy: classic_gunship, at: [140, -50], twin: true}
      - {enemy: classic_dart, at: [270, -30], count: 12, gap: 12, delay: 50}
