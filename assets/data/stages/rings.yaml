# Stage 2: things that multiply. Rocks split, and mines burst if they are left.
title: The Rings
subtitle: Everything here breaks into something else.
music: stage2
boss: quarry
backdrop:
  - {look: {image: sky_rings, size: [540, 1080]}, at: [270, 180], speed: 0.2, repeat: 1080}
  - {look: {image: prop_giant, size: [520, 320], tint: "#b0b0b8"}, at: [300, 190], speed: 0.24,
     repeat: 3600}
  - {look: {image: prop_ice, size: [400, 460]}, at: [130, -600], speed: 0.7, repeat: 2600}
  - {look: {image: prop_ice, size: [320, 368]}, at: [450, -1500], speed: 0.5, repeat: 2600}
waves:
  - name: loose-stones
    ticks: 440
    spawns:
      - {enemy: rock, at: [180, -40], count: 2, delay: 100, gap: 150}
      - {enemy: rock, at: [120, -40], count: 2, delay: 170, gap: 150, mirror: true}
      - {enemy: red_dart, at: [-30, 120], path: swoop, count: 6, delay: 280}
  - name: scree
    ticks: 440
    spawns:
      - {enemy: pebble, at: [200, -30], path: tumble, scatter: 180, count: 18, gap: 20}
      - {enemy: weaver, at: [150, -30], count: 3, delay: 60, gap: 30, mirror: true}
      - {enemy: turret, at: [130, -30], delay: 200, twin: true}
  - name: first-spinner
    ticks: 460
    spawns:
      - {enemy: spinner, at: [270, -30]}
      - {enemy: dart, at: [100, -30], path: wheel, count: 12, delay: 70}
      - {enemy: spinner, at: [140, -30], delay: 240, twin: true}
  - name: pierce-refill
    ticks: 220
    rest: true
    spawns: {enemy: courier, at: [340, -30], path: hover_low, drop: pierce}

  - name: minefield
    ticks: 480
    prompt: Mines burst if they are left. Shoot them first
    spawns:
      - {enemy: minelayer, at: [-40, 120]}
      - {enemy: minelayer, at: [-40, 190], delay: 170, mirror: true}
      - {enemy: dart, at: [90, -30], path: hook, count: 8, delay: 320}
  - name: avalanche
    ticks: 480
    spawns:
      - {enemy: rock, at: [20, -40], step: [70, 0], count: 5, gap: 30}
      - {enemy: rock, at: [20, -40], step: [70, 0], count: 5, gap: 30, delay: 200, mirror: true}
      - {enemy: diver, at: [140, -30], count: 2, delay: 120, gap: 210, twin: true, from: normal}
  - name: prospectors
    ticks: 540
    spawns:
      - {enemy: bomber, at: [160, -50]}
      - {enemy: rock, at: [100, -40], count: 3, delay: 40, gap: 110, mirror: true}
      - {enemy: bomber, at: [380, -50], delay: 220}
      - {enemy: red_dart, at: [40, -30], path: slant, count: 6, delay: 360}
  - name: the-boulder
    ticks: 900
    spawns:
      - {enemy: boulder, at: [270, -130], delay: 60}
      - {enemy: dart, at: [60, -30], path: hook, count: 5, gap: 14, twin: true}
      - {enemy: pebble, at: [20, -30], path: tumble, count: 7, delay: 200, gap: 50, twin: true}
  - name: ring-gap
    ticks: 200
    rest: true
    spawns: {enemy: courier, at: [200, -30], path: hover_low}

  - name: shepherd-moons
    ticks: 480
    spawns:
      - {enemy: pebble, at: [100, -30], path: wheel, count: 20, gap: 12}
      - {enemy: spinner, at: [200, -30], delay: 60, twin: true}
      - {enemy: weaver, at: [-30, 140], path: ribbon, count: 6, gap: 20, delay: 280, mirror: true}
  - name: cross-stitch
    ticks: 500
    spawns:
      - {enemy: minelayer, at: [-40, 100], twin: true}
      - {enemy: red_dart, at: [120, -30], path: zigzag, count: 7, delay: 150}
      - {enemy: red_dart, at: [120, -30], path: zigzag, count: 7, delay: 300, mirror: true}
  - name: hailstorm
    ticks: 460
    spawns:
      - {enemy: pebble, at: [270, -30], path: rush, scatter: 240, count: 34, gap: 11}
      - {enemy: turret, at: [110, -30], step: [160, 0], count: 3, delay: 40, gap: 110}
  - name: seek-delivery
    ticks: 220
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: seek}

  - name: grindstones
    ticks: 500
    spawns:
      - {enemy: spinner, at: [-30, 130], path: cross, count: 2, gap: 170}
      - {enemy: spinner, at: [-30, 230], path: cross, count: 2, gap: 170, delay: 85, mirror: true}
      - {enemy: dart, at: [110, -30], path: loop, count: 9, delay: 300}
  - name: sluice
    ticks: 480
    spawns:
      - {enemy: pebble, at: [110, -30], path: weave, count: 20, gap: 16, twin: true}
      - {enemy: red_dart, at: [270, -30], count: 8, delay: 50, gap: 20}
      - {enemy: gunship, at: [270, -50], delay: 220}
  - name: claim-jumpers
    ticks: 460
    spawns:
      - {enemy: diver, at: [70, -30], step: [80, 0], count: 6, gap: 18}
      - {enemy: rock, at: [60, -40], count: 2, delay: 120, gap: 90, twin: true}
      - {enemy: diver, at: [70, -30], step: [80, 0], count: 6, gap: 18, delay: 280, mirror: true}
  - name: ore-convoy
    ticks: 640
    spawns:
      - {enemy: gunship, at: [140, -50], twin: true}
      - {enemy: minelayer, at: [-40, 70], delay: 150}
      - {enemy: rock, at: [200, -40], scatter: 120, count: 4, delay: 220, gap: 60}
      - {enemy: spinner, at: [270, -30], delay: 380}
  - name: pit-head
    ticks: 260
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: burst}
