# Stage 4: nothing flies straight. Wells bend torpedoes, and snakes hide behind their tails.
title: Event Horizon
subtitle: Nothing here flies straight.
music: stage4
boss: leviathan
backdrop:
  - {look: {image: sky_horizon, size: [540, 1080]}, at: [270, 180], speed: 0.15, repeat: 1080}
  - {look: {image: prop_black_hole, size: [520, 380]}, at: [270, 130], speed: 0.1, repeat: 1500}
  - {look: {image: prop_wreck, size: [400, 500], spin: 0.02}, at: [400, -800], speed: 0.6,
     repeat: 3000}
waves:
  - name: first-well
    ticks: 500
    prompt: A well bends torpedoes. The shorter their flight, the less they stray
    spawns:
      - {enemy: well, at: [270, -50], delay: 100}
      - {enemy: dart, at: [100, -30], path: wheel, count: 16, delay: 150}
      - {enemy: weaver, at: [100, -30], count: 2, delay: 340, gap: 30, twin: true}
  - name: hatchlings
    ticks: 480
    prompt: Kill a snake by its head, or eat it from the tail for more points
    spawns:
      - {enemy: snake, at: [130, -30]}
      - {enemy: snake, at: [130, -30], delay: 150, mirror: true}
      - {enemy: red_dart, at: [-30, 130], path: swoop, count: 8, delay: 300}
  - name: slingshot
    ticks: 500
    spawns:
      - {enemy: well, at: [130, -50]}
      - {enemy: turret, at: [330, -30], step: [110, 0], count: 2, delay: 40, gap: 50}
      - {enemy: red_dart, at: [90, -30], path: hook, count: 8, delay: 170, mirror: true}
      - {enemy: diver, at: [110, -30], step: [110, 0], count: 4, delay: 320, gap: 20}
  - name: slack-water
    ticks: 220
    rest: true
    spawns: {enemy: courier, at: [340, -30], path: hover_low, drop: pierce}

  - name: ouroboros
    ticks: 540
    spawns:
      - {enemy: snake, at: [140, -30], path: coil, count: 2, gap: 120}
      - {enemy: spinner, at: [270, -30], delay: 90}
      - {enemy: weaver, at: [-30, 120], path: ribbon, count: 7, gap: 18, delay: 320, mirror: true}
  - name: accretion
    ticks: 520
    spawns:
      - {enemy: well, at: [270, -50], path: hover_low}
      - {enemy: rock, at: [30, -40], count: 3, delay: 30, gap: 110, twin: true}
      - {enemy: sniper, at: [90, -40], delay: 220, twin: true}
  - name: tidal-race
    ticks: 460
    spawns:
      - {enemy: red_dart, at: [110, -30], path: loop, count: 7, gap: 14, twin: true}
      - {enemy: snake, at: [200, -30], delay: 140}
      - {enemy: diver, at: [60, -30], step: [70, 0], count: 3, delay: 280, gap: 24, twin: true}
  - name: the-orrery
    ticks: 900
    spawns:
      - {enemy: orrery, at: [270, -180], delay: 50}
      - {enemy: dart, at: [40, -30], path: slant, count: 6, twin: true}
      - {enemy: snake, at: [110, -30], path: coil, delay: 420}
  - name: lagrange-point
    ticks: 200
    rest: true
    spawns: {enemy: courier, at: [200, -30], path: hover_low}

  - name: binary
    ticks: 560
    spawns:
      - {enemy: well, at: [130, -50], twin: true}
      - {enemy: weaver, at: [270, -30], count: 8, delay: 90, gap: 30}
      - {enemy: minelayer, at: [-40, 80], delay: 300}
  - name: caduceus
    ticks: 520
    spawns:
      - {enemy: snake, at: [190, -30], count: 2, gap: 220, twin: true}
      - {enemy: turret, at: [60, -30], delay: 110, twin: true}
  - name: ghost-fleet
    ticks: 560
    spawns:
      - {enemy: bomber, at: [150, -50], twin: true}
      - {enemy: well, at: [-40, 270], path: cross, delay: 60}
      - {enemy: dart, at: [120, -30], path: zigzag, count: 8, delay: 300, twin: true}
  - name: last-light
    ticks: 220
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: seek}

  - name: redshift
    ticks: 460
    spawns:
      - {enemy: red_dart, at: [270, -30], path: rush, scatter: 220, count: 24, gap: 14}
      - {enemy: shield, at: [160, -40], delay: 80, twin: true}
      - {enemy: spinner, at: [270, -30], delay: 220}
  - name: spaghetti
    ticks: 500
    spawns:
      - {enemy: snake, at: [-30, 110], path: ribbon, count: 2, gap: 200}
      - {enemy: snake, at: [-30, 240], path: ribbon, count: 2, gap: 200, delay: 100, mirror: true}
      - {enemy: mirror, at: [270, -30], delay: 140}
  - name: the-nest
    ticks: 700
    spawns:
      - {enemy: well, at: [270, -50]}
      - {enemy: snake, at: [110, -30], path: coil, delay: 30, twin: true}
      - {enemy: snake, at: [-30, 150], path: ribbon, delay: 260, twin: true}
      - {enemy: gunship, at: [270, -50], delay: 380}
  - name: something-stirs
    ticks: 260
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: burst}
