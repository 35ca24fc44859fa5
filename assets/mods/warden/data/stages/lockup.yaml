title: The Lockup
subtitle: Nobody has left it yet.
music: stage4
boss: warden
backdrop:
  - {look: {image: sky_yard, size: [540, 1080], tint: "#c8a8ff"}, at: [270, 180], speed: 0.2,
     repeat: 1080}
  - {look: {image: prop_girders, size: [400, 520]}, at: [400, 100], speed: 0.6, repeat: 1500}
waves:
  - name: visiting-hours
    ticks: 420
    prompt: A jailer fences you in. Fly up the lane and shoot it
    spawns:
      - {enemy: jailer, at: [270, -30], delay: 90}
      - {enemy: dart, at: [80, -30], path: hook, count: 6, delay: 200, twin: true}
  - name: cell-block
    ticks: 480
    spawns:
      - {enemy: jailer, at: [130, -30], twin: true}
      - {enemy: weaver, at: [270, -30], count: 7, delay: 90, gap: 36}
  - name: exercise-yard
    ticks: 480
    spawns:
      - {enemy: dart, at: [100, -30], path: wheel, count: 18}
      - {enemy: jailer, at: [270, -30], delay: 60}
      - {enemy: sniper, at: [80, -40], delay: 220, twin: true}
  - name: lockdown
    ticks: 560
    spawns:
      - {enemy: shield, at: [190, -40], twin: true}
      - {enemy: jailer, at: [90, -30], step: [180, 0], count: 3, delay: 50, gap: 90}
      - {enemy: diver, at: [130, -30], count: 2, delay: 300, gap: 60, twin: true}
  - name: contraband
    ticks: 240
    rest: true
    spawns: {enemy: courier, at: [270, -30], path: hover_low, drop: burst}
