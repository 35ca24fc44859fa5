# Stage 5: carriers, and everything that came before, in company.
title: The Armoury
subtitle: They have every torpedo ever made. You have eight.
music: stage5
boss: revolver
backdrop:
  - {look: {image: sky_armoury, size: [540, 1080]}, at: [270, 180], speed: 0.5, repeat: 1080}
  - {look: {image: prop_racks, size: [340, 510]}, at: [170, 200], speed: 0.5, repeat: 2160}
  - {look: {image: prop_reactor, size: 500}, at: [270, -620], speed: 0.5, repeat: 2160}
  - {look: {image: prop_racks, size: [340, 510]}, at: [370, -1300], speed: 0.5, repeat: 2160}
waves:
  - name: hangar-doors
    ticks: 620
    prompt: A carrier can be hurt only while its core is open
    spawns:
      - {enemy: carrier, at: [270, -60], delay: 100}
      - {enemy: dart, at: [70, -30], path: hook, count: 6, delay: 110, twin: true}
      - {enemy: weaver, at: [90, -30], count: 3, delay: 330, gap: 30, twin: true}
  - name: scramble
    ticks: 460
    spawns:
      - {enemy: drone, at: [270, -30], scatter: 220, count: 22, gap: 12, path: zigzag}
      - {enemy: diver, at: [70, -30], step: [100, 0], count: 5, delay: 110, gap: 16}
      - {enemy: red_dart, at: [250, -30], step: [-50, 0], count: 5, gap: 8, delay: 310, twin: true}
  - name: gun-deck
    ticks: 520
    spawns:
      - {enemy: turret, at: [70, -30], step: [65, 0], count: 3, gap: 70, twin: true}
      - {enemy: shield, at: [270, -40], delay: 100}
      - {enemy: sniper, at: [170, -40], delay: 280, twin: true}
  - name: quartermaster
    ticks: 220
    rest: true
    spawns: {enemy: courier, at: [200, -30], path: hover_low, drop: burst}

  - name: powder-room
    ticks: 540
    spawns:
      - {enemy: minelayer, at: [-40, 90], count: 2, gap: 230, twin: true}
      - {enemy: bomber, at: [270, -50], delay: 110}
      - {enemy: dart, at: [-30, 200], path: swoop, count: 8, delay: 340}
  - name: proving-ground
    ticks: 540
    spawns:
      - {enemy: mirror, at: [120, -30], path: hover_low, twin: true}
      - {enemy: well, at: [270, -50], delay: 30}
      - {enemy: snake, at: [130, -30], delay: 190, twin: true}
      - {enemy: sniper, at: [270, -40], delay: 340}
  - name: sister-ships
    ticks: 680
    spawns:
      - {enemy: carrier, at: [140, -60]}
      - {enemy: red_dart, at: [110, -30], path: loop, count: 8, gap: 14, mirror: true}
      - {enemy: carrier, at: [400, -60], delay: 115}
      - {enemy: weaver, at: [270, -30], count: 5, delay: 330, gap: 34}
  - name: sick-bay
    ticks: 220
    rest: true
    spawns:
      - {enemy: courier, at: [340, -30], path: hover_low, drop: life, until: normal}
      - {enemy: courier, at: [340, -30], path: hover_low, from: hard}

  - name: ammunition-belt
    ticks: 480
    spawns:
      - {enemy: weaver, at: [-30, 110], path: ribbon, count: 9, gap: 18}
      - {enemy: spinner, at: [-30, 240], path: cross, count: 3, delay: 80, gap: 90, mirror: true}
      - {enemy: red_dart, at: [40, -30], path: slant, count: 7, delay: 320}
  - name: firing-squad
    ticks: 520
    spawns:
      - {enemy: sniper, at: [135, -40], step: [85, 0], count: 2, gap: 80, twin: true}
      - {enemy: sniper, at: [50, -40], delay: 40, twin: true, from: hard}
      - {enemy: shield, at: [200, -40], delay: 60, twin: true}
      - {enemy: diver, at: [90, -30], step: [120, 0], count: 4, delay: 320, gap: 20}
  - name: slag-chute
    ticks: 500
    spawns:
      - {enemy: rock, at: [200, -40], scatter: 170, count: 8, gap: 40}
      - {enemy: spinner, at: [110, -30], delay: 80, twin: true}
      - {enemy: snake, at: [140, -30], path: coil, delay: 260}
  - name: the-dreadnought
    ticks: 900
    spawns:
      - {enemy: dreadnought, at: [270, -110], delay: 60}
      - {enemy: drone, at: [60, -30], path: hook, count: 7, twin: true}
  - name: blast-door
    ticks: 200
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low}

  - name: general-quarters
    ticks: 520
    spawns:
      - {enemy: dart, at: [100, -30], path: wheel, count: 14, twin: true}
      - {enemy: gunship, at: [110, -50], step: [160, 0], count: 3, delay: 60, gap: 100}
  - name: full-broadside
    ticks: 760
    spawns:
      - {enemy: carrier, at: [270, -60]}
      - {enemy: bomber, at: [85, -50], delay: 30, twin: true}
      - {enemy: mirror, at: [180, -30], delay: 280, twin: true}
      - {enemy: red_dart, at: [-30, 150], path: swoop, count: 7, delay: 440, twin: true}
  - name: the-breech
    ticks: 280
    rest: true
    spawns:
      - {enemy: courier, at: [180, -30], path: hover_low, drop: seek}
      - {enemy: courier, at: [360, -30], path: hover_low}
