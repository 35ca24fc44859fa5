# Enemies, and the paths that they fly.
paths:
  straight: {legs: {speed: 3}}
  hover:
    legs:
      - {ticks: 70, speed: 5, to_speed: 0}
      - {ticks: 300}
      - {ticks: 60, to_speed: -4}

bullets:
  orb: {look: {image: bullet_orb, size: 22}}

patterns:
  aimed_fan: {bullet: orb, aim: true, count: 5, spread: 50, effect: shot}

enemies:
  dart:
    look: {image: dart, size: 48, turn: true}
    path: straight
    explosion: explode_small
  gunship:
    look: {image: gunship, size: [112, 96]}
    hit_box: [96, 70]
    health: 40
    path: hover
    guns: {pattern: aimed_fan, at: [0, 40], every: 60}
    explosion: explode_large
