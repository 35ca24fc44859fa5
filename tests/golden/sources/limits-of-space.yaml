about: >-
  The fastest and slowest bullets, and enemies, parts and tails that fly out to the furthest that
  anything may be.
invincible: true
difficulty: hard
data:
  difficulties: {hard: {bullet_speed: 3}}
  paths:
    out: {legs: {speed: 9, heading: 90}}
    in: {legs: {speed: 3, heading: -90}}
  patterns:
    fast: {bullet: orb, speed: 32}
    backward: {bullet: orb, speed: 1, layers: 3, speed_step: -2}
    overboard: {enemy: target, heading: 180, offset: 200, speed: 1}
    ray: {bullet: ray, heading: 180, offset: 200}
  bullets: {ray: {like: orb, beam: true}}
  enemies:
    gunner: {like: target, guns: [{pattern: fast, first: 55}, {pattern: backward}, {pattern: overboard, first: 50}, {pattern: ray}]}
    outrigger: {like: target, path: out, parts: {enemy: target, at: [500, 0]}}
    nest: {like: target, parts: {enemy: outrigger, at: [500, 0]}}
    long: {like: target, path: out, parts: {enemy: target, count: 12, trail: 200}}
start:
  waves: false
  place:
    - {enemy: gunner, at: 100}
    - {enemy: outrigger, at: [1500, 300]}
    - {enemy: outrigger, at: [2000, 1500], path: in}
    - {enemy: long, at: [400, 300]}
    - {enemy: target, at: [1991, 100], path: out}
    - {enemy: target, at: [2000, 100], path: out}
    - {enemy: target, at: [2000, 200], path: in}
    - {enemy: nest, at: [2000, 400], path: in}
ticks: 600
expect:
  - {at: 60, bullets.1.speed: 64}
  - {at: 120, bullets.1.speed: 3, bullets.2.speed: 0}
