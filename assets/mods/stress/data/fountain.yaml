# Five guns fire on every tick, and a bullet lasts for 200 ticks without leaving the field.
# So there are 5 x 200 x `count` bullets.
magazines:
  bullets: 10240

# Each bullet is still tested against the ship, but both are points.
ship: {radius: 0, ram: 0, sanctuary: 0}

enemies:
  fountain:
    like: turret
    path: fountain
    guns:
      - {pattern: spray_1, at: [0, -90], first: 0, every: 1}
      - {pattern: spray_2, at: [0, -45], first: 0, every: 1}
      - {pattern: spray_3, at: [0, 0], first: 0, every: 1}
      - {pattern: spray_4, at: [0, 45], first: 0, every: 1}
      - {pattern: spray_5, at: [0, 90], first: 0, every: 1}

paths:
  fountain: {legs: {speed: 0, shielded: true}}

patterns:
  spray_1: {bullet: spray_1, count: 5, spread: 360, speed: 1.33, spin: 27.5, gap: 1}
  spray_2: {like: spray_1, bullet: spray_2, spin: -27.5}
  spray_3: {like: spray_1, bullet: spray_3, spin: 19.9}
  spray_4: {like: spray_1, bullet: spray_4, spin: -19.9}
  spray_5: {like: spray_1, bullet: spray_5}

bullets:
  spray_1: {like: orb, radius: 0, ticks: 200}
  spray_2: {like: needle, radius: 0, ticks: 200}
  spray_3: {like: diamond, radius: 0, ticks: 200}
  spray_4: {like: hoop, radius: 0, ticks: 200}
  spray_5: {like: star, radius: 0, ticks: 200}
