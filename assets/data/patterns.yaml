# What ordinary enemies fire. A boss's own patterns are in its file in bosses/.
# An aimed fan with an odd count hits a ship that stands still; an even one pens it in.
patterns:
  aimed: {bullet: orb, aim: true, speed: 3, effect: shot}
  aimed_pair: {like: aimed, count: 2, spread: 18}
  aimed_fan: {like: aimed, count: 5, spread: 56, speed: 2.8, effect: heavy_shot}
  aimed_burst: {like: aimed, bullet: needle, speed: 4, burst: 3, gap: 7, offset: 26}
  aimed_lances: {like: aimed, bullet: lance, count: 3, spread: 24, speed: 1.5}
  broadside: {bullet: needle, heading: 12, speed: 3.6, burst: 4, gap: 8, effect: shot}

  ring: {bullet: hoop, count: 12, spread: 360, speed: 2.2, spin: 15, effect: heavy_shot}
  small_ring: {like: ring, count: 8, aim: true, spin: 0, effect: shot}
  spiral: {bullet: diamond, count: 3, spread: 360, spin: 13, speed: 2.4, burst: 12, gap: 8,
           offset: 22, effect: shot}
  whirlpool: {bullet: eddy, count: 10, spread: 360, spin: 18, speed: 2.3, offset: 30,
              effect: heavy_shot}

  shell: {bullet: shell, aim: true, speed: 4.5, effect: heavy_shot}
  shell_burst: {bullet: star, count: 10, spread: 360, speed: 2.2, effect: shot}
  glint: {bullet: diamond, jitter: 16, speed: 3.2, effect: reflect}
  snipe: {bullet: beam, aim: true, offset: 30, effect: beam_warning}

  # A pattern can launch enemies instead of bullets.
  rubble: {enemy: pebble, count: 3, spread: 150, speed: 2.2, jitter: 15, offset: 20}
  lay_mine: {enemy: mine, speed: 3, jitter: 14, effect: launch}
  launch_drones: {enemy: drone, heading: 35, speed: 4, burst: 3, gap: 14, effect: launch}
