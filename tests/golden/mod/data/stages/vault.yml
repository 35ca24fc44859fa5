title: The Vault
music: stage2
backdrop: {look: {image: sky_drift, size: [540, 1080]}, at: [270, 180], speed: 0.2, repeat: 1080}
waves:
  - {name: one, ticks: 200, spawns: {enemy: relic, at: [270, -30]}}
  - {name: escort, spawns: {enemy: dart, at: [90, -30], count: 3, step: [30, 0], twin: true}}
boss: relic_king
