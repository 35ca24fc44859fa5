# Stage 1 teaches by play: fire, fly close, climb, lodge and recall, hold warp, drop out.
# A wave's `ticks` is the most that it lasts: clear the field and the next comes at once.
title: Outer Beacon
subtitle: Fly close. Fire fast.
music: stage1
boss: gatekeeper
backdrop:
  - {look: {image: sky_beacon, size: [540, 1080]}, at: [270, 180], speed: 0.2, repeat: 1080}
  - {look: {image: prop_planet, size: 480}, at: [110, 420], speed: 0.28, repeat: 4200}
  - {look: {image: prop_beacon, size: 360}, at: [400, -900], speed: 0.45, repeat: 4200}
waves:
  - name: first-contact
    ticks: 420
    prompt: "{move}: move      {fire}: fire"
    spawns:
      - {enemy: dart, at: [270, -30], count: 5, delay: 100, gap: 18}
      - {enemy: dart, at: [150, -30], count: 5, delay: 220, gap: 16}
      - {enemy: dart, at: [390, -30], count: 5, delay: 330, gap: 16}
  - name: fly-close
    ticks: 460
    prompt: "A hit frees its pair: fly close to fire fast"
    spawns:
      - {enemy: turret, at: [270, -30], path: hover_low}
      - {enemy: dart, at: [90, -30], path: hook, count: 7, delay: 120}
      - {enemy: dart, at: [90, -30], path: hook, count: 7, delay: 280, mirror: true}
  - name: charge-the-drive
    ticks: 440
    prompt: Close kills charge the warp drive
    spawns:
      - {enemy: weaver, at: [170, -30], count: 4, gap: 26}
      - {enemy: weaver, at: [170, -30], count: 4, gap: 26, delay: 140, mirror: true}
      - {enemy: dart, at: [-30, 120], path: swoop, count: 8, delay: 290}
  - name: first-climb
    ticks: 300
    rest: true
    prompt: "Drive full? {warp}: climb a warp level, for more speed and score"
    spawns: {enemy: courier, at: [270, -30], path: hover_low}

  - name: arrowheads
    ticks: 420
    spawns:
      - {enemy: dart, at: [250, -30], step: [-42, 0], count: 5, gap: 9, twin: true}
      - {enemy: red_dart, at: [40, -30], path: slant, count: 6, delay: 130}
      - {enemy: red_dart, at: [40, -30], path: slant, count: 6, delay: 260, mirror: true}
  - name: divers
    ticks: 420
    prompt: "Hold {focus} to slow down. Only the bright dot can be hit"
    spawns:
      - {enemy: diver, at: [90, -30], step: [90, 0], count: 5, gap: 24}
      - {enemy: dart, at: [-30, 140], path: swoop, count: 8, delay: 150, mirror: true}
      - {enemy: diver, at: [110, -30], step: [100, 0], count: 2, gap: 40, delay: 290, twin: true}
  - name: first-gunship
    ticks: 520
    prompt: "Hold {focus} and fire: your pairs lodge. When they turn gold, let go of {focus}"
    spawns:
      - {enemy: gunship, at: [270, -50]}
      - {enemy: dart, at: [60, -30], path: hook, count: 5, delay: 130, gap: 14, twin: true}
      - {enemy: weaver, at: [130, -30], count: 2, delay: 300, gap: 40, twin: true}
  - name: pierce-delivery
    ticks: 220
    rest: true
    prompt: Green couriers lend a round to your plain slots
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: pierce}

  - name: columns
    ticks: 400
    prompt: "The drive leaks, and only plain fire charges it"
    spawns:
      - {enemy: dart, at: [180, -30], count: 9, gap: 9}
      - {enemy: dart, at: [360, -30], count: 9, gap: 9, delay: 100}
      - {enemy: weaver, at: [270, -30], path: fall, count: 6, gap: 14, delay: 210}
      - {enemy: turret, at: [80, -30], delay: 200, twin: true}
  - name: loop-the-loop
    ticks: 440
    prompt: "A recall turns the bullets in its way into medals"
    spawns:
      - {enemy: dart, at: [110, -30], path: loop, count: 10, gap: 10}
      - {enemy: red_dart, at: [110, -30], path: loop, count: 8, gap: 12, delay: 150, mirror: true}
      - {enemy: diver, at: [200, -30], delay: 300, twin: true}
  - name: crossfire
    ticks: 540
    prompt: "In trouble, or just hit? {drop}: drop out of warp and clear the bullets"
    spawns:
      - {enemy: gunship, at: [140, -50], twin: true}
      - {enemy: turret, at: [270, -30], count: 2, delay: 120, gap: 150}
      - {enemy: dart, at: [-30, 200], path: swoop, count: 6, delay: 340, twin: true}
  - name: beacon-light
    ticks: 200
    rest: true
    spawns: {enemy: courier, at: [180, -30], path: hover_low}

  - name: ribbons
    prompt: "Drive full at warp 4? {warp}: overdrive"
    ticks: 440
    spawns:
      - {enemy: weaver, at: [-30, 130], path: ribbon, count: 6, gap: 20}
      - {enemy: weaver, at: [-30, 220], path: ribbon, count: 6, gap: 20, delay: 140, mirror: true}
      - {enemy: diver, at: [120, -30], step: [150, 0], count: 3, delay: 310, from: normal}
  - name: picket-line
    ticks: 480
    spawns:
      - {enemy: turret, at: [90, -30], step: [120, 0], count: 4, gap: 45}
      - {enemy: dart, at: [120, -30], path: zigzag, count: 8, delay: 190}
      - {enemy: dart, at: [120, -30], path: zigzag, count: 8, delay: 320, mirror: true}
  - name: carousel
    ticks: 520
    spawns:
      - {enemy: bomber, at: [270, -50]}
      - {enemy: dart, at: [100, -30], path: wheel, count: 20, gap: 12, delay: 30}
      - {enemy: diver, at: [70, -30], count: 2, delay: 300, gap: 70, twin: true}
  - name: honour-guard
    ticks: 600
    spawns:
      - {enemy: red_dart, at: [250, -30], step: [-50, 0], count: 5, gap: 10, twin: true}
      - {enemy: gunship, at: [160, -50], delay: 110}
      - {enemy: gunship, at: [380, -50], delay: 230}
      - {enemy: dart, at: [70, -30], path: hook, count: 6, delay: 350, twin: true}
  - name: before-the-gate
    ticks: 260
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: burst}
