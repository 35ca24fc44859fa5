# Stage 3: holding fire is no longer free. Shields keep torpedoes, mirrors answer
# them, and snipers dodge them.
title: The Yard
subtitle: Mind what you shoot at.
music: stage3
boss: prism
backdrop:
  - {look: {image: sky_yard, size: [540, 1080]}, at: [270, 180], speed: 0.2, repeat: 1080}
  - {look: {image: prop_station, size: 520, spin: 0.03}, at: [360, 200], speed: 0.3, repeat: 3400}
  - {look: {image: prop_girders, size: [400, 520]}, at: [130, -700], speed: 0.7, repeat: 2400}
waves:
  - name: shield-drill
    ticks: 480
    prompt: A shield holds your torpedoes, and their channels with them
    spawns:
      - {enemy: shield, at: [270, -40], delay: 100}
      - {enemy: dart, at: [80, -30], path: hook, count: 6, delay: 200, twin: true}
      - {enemy: shield, at: [150, -40], delay: 300, twin: true}
  - name: looking-glass
    ticks: 480
    prompt: A mirror returns your fire, unless you are right beneath it
    spawns:
      - {enemy: mirror, at: [270, -30], path: hover_low}
      - {enemy: weaver, at: [110, -30], count: 3, delay: 110, gap: 34, twin: true}
      - {enemy: mirror, at: [170, -30], path: hover_low, delay: 270, twin: true}
  - name: sight-lines
    ticks: 480
    prompt: A thin line is about to become a beam
    spawns:
      - {enemy: sniper, at: [150, -40]}
      - {enemy: sniper, at: [390, -40], delay: 110}
      - {enemy: red_dart, at: [-30, 130], path: swoop, count: 8, delay: 200}
      - {enemy: sniper, at: [270, -40], delay: 300}
  - name: tea-break
    ticks: 220
    rest: true
    spawns: {enemy: courier, at: [200, -30], path: hover_low, drop: seek}

  - name: phalanx
    ticks: 540
    spawns:
      - {enemy: shield, at: [190, -40], path: hover_low, twin: true}
      - {enemy: gunship, at: [270, -50], delay: 40}
      - {enemy: diver, at: [70, -30], count: 3, delay: 170, gap: 90, twin: true}
  - name: assembly-line
    ticks: 480
    spawns:
      - {enemy: turret, at: [-30, 120], path: cross, count: 4, gap: 55}
      - {enemy: mirror, at: [-30, 230], path: cross, count: 3, gap: 80, delay: 60, mirror: true}
      - {enemy: dart, at: [110, -30], path: loop, count: 9, delay: 300}
  - name: cats-cradle
    ticks: 500
    spawns:
      - {enemy: sniper, at: [60, -40], step: [105, 0], count: 5, gap: 32}
      - {enemy: dart, at: [120, -30], path: zigzag, count: 10, delay: 190, mirror: true}
      - {enemy: weaver, at: [170, -30], count: 4, delay: 330, gap: 22}
  - name: the-turnstile
    ticks: 900
    spawns:
      - {enemy: turnstile, at: [270, -120], delay: 60}
      - {enemy: dart, at: [-30, 120], path: swoop, count: 6, twin: true}
      - {enemy: dart, at: [50, -30], count: 6, delay: 240, gap: 50, twin: true}
  - name: dry-dock
    ticks: 200
    rest: true
    spawns: {enemy: courier, at: [340, -30], path: hover_low}

  - name: hall-of-mirrors
    ticks: 520
    spawns:
      - {enemy: mirror, at: [70, -30], step: [130, 0], count: 2, gap: 70, twin: true}
      - {enemy: red_dart, at: [135, -30], count: 6, delay: 110, gap: 22, twin: true}
      - {enemy: spinner, at: [270, -30], delay: 260}
  - name: rivet-guns
    ticks: 460
    spawns:
      - {enemy: red_dart, at: [40, -30], path: slant, count: 7, twin: true}
      - {enemy: turret, at: [100, -30], step: [110, 0], count: 2, delay: 110, gap: 60, twin: true}
      - {enemy: weaver, at: [-30, 170], path: ribbon, count: 7, gap: 18, delay: 270}
  - name: bodyguards
    ticks: 540
    spawns:
      - {enemy: sniper, at: [110, -40], twin: true}
      - {enemy: shield, at: [180, -40], twin: true}
      - {enemy: bomber, at: [270, -50], delay: 170}
      - {enemy: dart, at: [-30, 180], path: swoop, count: 8, delay: 340, mirror: true}
  - name: spare-parts
    ticks: 220
    rest: true
    spawns:
      - {enemy: courier, at: [270, -30], path: hover_low, drop: life, until: normal}
      - {enemy: courier, at: [270, -30], path: hover_low, from: hard}

  - name: welding-sparks
    ticks: 460
    spawns:
      - {enemy: dart, at: [270, -30], path: rush, scatter: 220, count: 28, gap: 12}
      - {enemy: spinner, at: [130, -30], delay: 60, twin: true}
      - {enemy: sniper, at: [270, -40], delay: 240}
  - name: conveyor
    ticks: 480
    spawns:
      - {enemy: shield, at: [-40, 280], path: cross, count: 4, gap: 70}
      - {enemy: weaver, at: [-30, 130], path: cross, count: 10, gap: 28, mirror: true}
      - {enemy: diver, at: [130, -30], delay: 300, twin: true}
  - name: launch-day
    ticks: 680
    spawns:
      - {enemy: gunship, at: [130, -50], twin: true}
      - {enemy: mirror, at: [270, -30], path: hover_low, delay: 30}
      - {enemy: sniper, at: [50, -40], delay: 210, twin: true}
      - {enemy: shield, at: [270, -40], delay: 300}
      - {enemy: red_dart, at: [100, -30], path: wheel, count: 12, delay: 380, gap: 14}
  - name: clean-room
    ticks: 260
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: burst}
