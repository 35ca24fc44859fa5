# An explosion is one sprite, so the magazine's four channels are four explosions.
effects:
  explode_small:
    particles: {look: {image: fireball, size: 100, frames: 12}, ticks: 12, fade: false}
  explode_medium:
    particles: {look: {image: fireball, size: 140, frames: 12}, ticks: 12, fade: false}
  explode_large:
    particles: {look: {image: fireball, size: 200, frames: 12}, ticks: 15, fade: false}
  explode_boss:
    particles: {look: {image: fireball, size: 260, frames: 12}, count: 4, ticks: 20, delay: 20,
                scatter: 80, fade: false}
  ship_death:
    particles: {look: {image: fireball, size: 180, frames: 12, tint: "#bfefff"}, ticks: 18,
                fade: false}

  # The rest come from the sparks magazine, and last as long as they do at 60 ticks a second.
  muzzle: {particles: []}
  hit: {particles: {look: {image: flash, size: 46, tint: "#a8f0ff", glow: true}, ticks: 2}}
  deflect: {particles: {look: {image: flash, size: 30, tint: "#c0c8d8", glow: true}, ticks: 2}}
  shot: {particles: {look: {image: glow, size: 44, tint: "#ff7ac0", glow: true}, ticks: 3}}
  heavy_shot: {particles: {look: {image: flash, size: 70, tint: "#ff9ad0", glow: true}, ticks: 3}}
  charged: {particles: {look: {image: sparkle, size: 40, tint: "#c9a8ff", glow: true}, ticks: 9}}
  cancel: {particles: {look: {image: sparkle, size: 24, tint: "#ffe9a8", glow: true}, ticks: 10}}
  dive:
    particles: {look: {image: ring, size: 110, tint: "#ffbd5a", glow: true}, ticks: 8, to_scale: 0.3}
  ship_struck:
    particles: {look: {image: ring, size: 150, tint: "#ff6a5a", glow: true}, ticks: 5, to_scale: 0.2}
  ship_arrival:
    particles: {look: {image: ring, size: 260, tint: "#5fe9ff", glow: true}, ticks: 8, to_scale: 0.2}
  drive_ready:
    particles: {look: {image: ring, size: 170, tint: "#bd9cff", glow: true}, ticks: 8, to_scale: 0.3}
  climb:
    particles: {look: {image: ring, size: 420, tint: "#bd9cff", glow: true}, ticks: 11, from_scale: 0}
  drop_out:
    particles: {look: {image: ring, size: 640, tint: "#8fd8ff", glow: true}, ticks: 11, from_scale: 0}
