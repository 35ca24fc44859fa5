# A mod as the first release took it. It is frozen: later releases must load it as it is.
format: 1
ship: {speed: 5, start: [270, 640]}
magazines: {torpedoes: 6}
modes:
  relics: {title: Relics, stages: [vault], continues: 1, ending: [The vault is empty.]}
effects:
  chime: {like: explode_small, sound: chime}
paths:
  relic_path:
    legs:
      - {ticks: 20, to: [270, 300], shielded: true, quiet: true}
      - {ticks: 100, speed: 0}
      - {ticks: 60, speed: 1, heading: 90, turn: 6, sway: 10}
    repeat_from: 2
bullets:
  relic_seed: {like: orb, ticks: 30, accelerate: -0.05, turn: 1, split: relic_bloom}
  relic_ray: {look: {image: beam, size: 32}, beam: true, warning: 40, ticks: 20, radius: 7}
patterns:
  relic_sow: {bullet: relic_seed, count: 2, spread: 160, burst: 2, gap: 8, layers: 2, jitter: 5}
  relic_bloom: {bullet: needle, count: 5, spread: 360, speed: 2}
  relic_glare: {bullet: relic_ray, heading: 40}
enemies:
  relic:
    look: {image: relic, size: 48}
    health: 2
    score: 1234
    path: relic_path
    drop: pierce
    explosion: chime
  relic_guard: {look: {image: relic, size: 24}, hit_box: 20, hold: 20, pull: 0.5}
  relic_king:
    like: relic
    health: 60
    score: 5000
    guns:
      - {pattern: relic_sow, every: 70}
      - {pattern: relic_glare, every: 150, twin: true, from: normal}
    parts: {enemy: relic_guard, at: [0, 60], count: 3, orbit: 2}
bosses:
  relic_king: {title: The King, at: [270, -60], phases: {name: king, enemy: relic_king, ticks: 900}}
