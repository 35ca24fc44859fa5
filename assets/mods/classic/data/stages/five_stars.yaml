title: Five Stars
subtitle: Channels 3 to 7. Press F1 and count them.
music: stage1
backdrop:
  - {look: {image: sky_beacon, size: [540, 1080], tint: "#a0a0b0"}, at: [270, 180], speed: 0.3,
     repeat: 1080}
  - {look: {image: prop_planet, size: 480}, at: [110, 520], speed: 0.5, repeat: 2400}
waves:
  - name: single-file
    ticks: 170
    prompt: "{move}: move      {fire}: fire"
    spawns:
      - {enemy: classic_dart, at: [270, -30], count: 4, delay: 30, gap: 10}
      - {enemy: classic_dart, at: [150, -30], count: 4, delay: 80, gap: 10}
      - {enemy: classic_dart, at: [390, -30], count: 4, delay: 130, gap: 10}
  - name: both-barrels
    ticks: 190
    prompt: A twin that misses flies on, and keeps its channel
    spawns:
      - {enemy: classic_turret, at: [270, -30]}
      - {enemy: classic_dart, at: [90, -30], path: classic_hook, count: 6, delay: 45, gap: 7}
      - {enemy: classic_dart, at: [90, -30], path: classic_hook, count: 6, delay: 110, gap: 7,
         mirror: true}
  - name: slow-march
    ticks: 260
    spawns:
      - {enemy: classic_dart, at: [70, -30], step: [64, 0], path: classic_march, count: 5, gap: 0}
      - {enemy: classic_weaver, at: [70, -85], step: [64, 0], path: classic_march, count: 5, gap: 0}
  - name: two-step
    ticks: 180
    prompt: "Close kills fill the drive.\n{warp}: climb      {drop}: drop out"
    spawns:
      - {enemy: classic_weaver, at: [160, -30], count: 4, gap: 12}
      - {enemy: classic_weaver, at: [160, -30], count: 4, gap: 12, delay: 65, mirror: true}
  - name: hawks
    ticks: 170
    spawns:
      - {enemy: classic_diver, at: [90, -30], step: [90, 0], count: 5}
      - {enemy: classic_dart, at: [250, -30], step: [-45, 0], count: 4, gap: 5, delay: 85, twin: true}
  - name: old-gunship
    ticks: 300
    spawns:
      - {enemy: classic_gunship, at: [270, -50]}
      - {enemy: classic_dart, at: [60, -30], path: classic_hook, count: 5, delay: 55, gap: 9,
         twin: true}
      - {enemy: classic_turret, at: [120, -30], delay: 120, twin: true}
