# The jailer throws a fence of bullets round the ship, which stops and then fades.
enemies:
  jailer:
    like: turret
    look: {tint: "#c0a0ff"}
    health: 20
    score: 900
    path: hover
    guns: {pattern: fence, first: 60, every: 130}

patterns:
  fence: {bullet: fence_post, aim: true, count: 2, spread: 34, speed: 3, layers: 6, speed_step: 0.8,
          effect: heavy_shot}

bullets:
  fence_post: {like: hoop, accelerate: -0.05, max_speed: 10, ticks: 170}
