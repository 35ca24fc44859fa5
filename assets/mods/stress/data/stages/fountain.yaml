title: The Fountain
music: boss
backdrop:
  - {look: {image: sky_beacon, size: [540, 1080]}, at: [270, 180], speed: 0.2, repeat: 1080}
waves:
  - name: fountain
    ticks: 7200
    spawns: {enemy: fountain, at: [270, 360]}
