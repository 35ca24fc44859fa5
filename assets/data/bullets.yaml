# Bullets and beams. All are pink, so each kind of motion has its own shape.
bullets:
  orb: {look: {image: bullet_orb, size: 24}}
  needle: {look: {image: bullet_needle, size: [15, 32], turn: true}, radius: 3}
  diamond: {look: {image: bullet_diamond, size: [21, 27], turn: true}}
  hoop: {look: {image: bullet_ring, size: 25}}
  star: {look: {image: bullet_star, size: 27, spin: 5}}
  globe: {look: {image: bullet_big, size: 44, spin: 3}, radius: 11}

  lance: {like: needle, accelerate: 0.06, max_speed: 6}       # starts slowly
  ember: {like: hoop, accelerate: -0.06, min_speed: 1.8, max_speed: 8}  # starts fast
  petal: {like: diamond, turn: 0.55, turn_ticks: 110}         # curves
  eddy: {like: star, turn: 1.3, turn_ticks: 80}
  shell:                                                      # stops, and bursts
    like: globe
    accelerate: -0.06
    min_speed: 0.3
    ticks: 65
    split: shell_burst

  beam:
    look: {image: beam, size: 26}
    beam: true
    radius: 7
    warning: 45
    ticks: 35
    beam_sound: beam
