title: Outer Beacon
subtitle: Fly close. Fire fast.
music: stage1
backdrop:
  - {look: {image: sky_beacon, size: [540, 1080]}, at: [270, 180], speed: 0.2, repeat: 1080}
  - {look: {image: prop_planet, size: 480}, at: [110, 420], speed: 0.28, repeat: 4200}
  - {look: {image: prop_beacon, size: 360}, at: [400, -900], speed: 0.45, repeat: 4200}
waves:
  - name: first-contact
    prompt: "{move}: move      {fire}: fire"
    spawns: {enemy: dart, at: [270, -30], count: 8, delay: 120, gap: 20, scatter: 150}
  - name: gunships
    ticks: 500
    spawns: {enemy: gunship, at: [170, -50], twin: true}
