about: The lowest density leaves one shot of an odd pattern and two of an even one, and all beams and enemies.
difficulty: easy
data:
  difficulties: {easy: {density: 0.25, reload: 0.25}}
  bullets: {ray: {like: orb, beam: true}}
  patterns:
    two: {bullet: orb, count: 2, spread: 30, burst: 3, gap: 7}
    three: {like: two, count: 3}
    four: {like: two, count: 4}
    ring_2: {like: two, spread: 360}
    ring_9: {like: ring_2, count: 9}
    rays: {like: four, bullet: ray, heading: 180}
    brood: {enemy: target, count: 4, spread: 30, heading: 90}
  enemies:
    gunner:
      like: target
      guns: [{pattern: two, first: 0, every: 40}, {pattern: three, first: 50}, {pattern: four, first: 50},
             {pattern: ring_2, first: 50}, {pattern: ring_9, first: 50}, {pattern: rays, first: 50},
             {pattern: brood, first: 50}]
start: {waves: false, place: {enemy: gunner, at: [150, 150]}}
ticks: 120
expect:
  - {at: 1, bullets.count: 2}
  - {at: 60, enemies.count: 5}
