about: A wave's clock stops at 30,000, and enemies, bullets, beams and phases last their default times.
data:
  magazines: {enemies: 4}
  warp: {levels: {tempo: 4}}
  bullets:
    mine: {like: orb, split: creep}
    lighthouse: {like: orb, beam: true, turn: 0.005, warning: 600, ticks: 7200}
  patterns:
    mine: {bullet: mine, speed: 0}
    creep: {bullet: orb, speed: 0.1}
    lighthouse: {bullet: lighthouse, heading: 100}
  bosses: {idle: {title: Idle, at: 100, phases: {name: idle, enemy: gunner}}}
  enemies: {gunner: {like: target, guns: {pattern: mine}}}
  stages:
    only:
      boss: idle
      waves: {name: long, spawns: {enemy: target, at: 100, count: 5, delay: 7200, gap: 7200}}
start:
  place: [{pattern: mine, at: 50}, {pattern: lighthouse, at: 200}]
expect:
  - {at: 9000, act: waves, magazines.enemies.refused: 1000..}
  - {at: 15000, result: cleared}
