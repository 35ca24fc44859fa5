# A mod that uses every key that can change a result, for the menagerie-* scenarios.
start: {lives: 30}
scoring: {extra_lives: [3000, 3001, 40000, 150000]}
effects:
  bang: {sound: torpedo, shake: 2, explosion: true, particles: {look: {image: flash}, count: 2, delay: 3, speed: 2}}
warheads:
  drill: {like: plain, pierce: 2, damage: 2}
  blast: {like: plain, burst: 70, effect: bang}
  hound: {like: plain, seek: 5}
  all: {like: plain, pierce: 1, burst: 45, seek: 2, damage: 3}
pickups:
  drill: {look: {image: pickup_pierce}, warhead: drill, score: 13, speed: 4, radius: 150}
  blast: {like: drill, warhead: blast}
  hound: {like: drill, warhead: hound}
  all: {like: drill, warhead: all}
  charge: {look: {image: pickup_charge}, charge: 17}
  life: {look: {image: pickup_life}, lives: 2, speed: 6, radius: 90}
paths:
  fall: {legs: {speed: 2.5}}
  creep: {legs: {speed: 1.3}}
  weave: {legs: [{ticks: 50, speed: 3, sway: 60}, {heading: 20, sway: -35, sway_ticks: 37}]}
  hook: {legs: [{ticks: 30, speed: 8, to_speed: 3, heading: 15}, {ticks: 50, turn: 3.1}]}
  dive:
    legs:
      - {ticks: 20, speed: 9, to_speed: 0, quiet: true}
      - {ticks: 15, aim: true, heading: 25, shielded: true, effect: bang}
      - {ticks: 40, to_speed: 7, home: 1.5}
      - {ticks: 10, aim: true}
  patrol:
    legs:
      - {ticks: 30, to: [150, 160], speed: 5, shielded: true}
      - {ticks: 41, to: [400, 220], heading: -30}
      - {ticks: 17, turn: -4}
      - {ticks: 37, to: [130, 260]}
    repeat_from: 2
  stalk: {legs: {speed: 2, track: 2.5}}
  shy: {legs: {speed: 2, track: -3}}
  reverse: {legs: [{ticks: 40, speed: 7, to_speed: -2}, {ticks: 30, home: 4}]}
  circle: {legs: {ticks: 7, turn: 6}, repeat_from: 1}
bullets:
  curl: {like: orb, turn: 1.7, turn_ticks: 33, radius: 7}
  rocket: {like: orb, accelerate: 0.13, max_speed: 7.5, turn: -0.3}
  brake: {like: orb, accelerate: -0.09, min_speed: 1.5, ticks: 130}
  shell: {like: orb, ticks: 35, split: shards}
  egg: {like: orb, ticks: 25, split: hatch}
  ray: {like: orb, beam: true, radius: 9, ticks: 50, turn: 0.6, turn_ticks: 70}
  flash: {like: orb, beam: true, warning: 0, ticks: 20, split: shards}
patterns:
  aimed: {bullet: orb, aim: true}
  fan: {bullet: orb, aim: true, count: 5, spread: 70, speed: 4, effect: bang}
  pair: {bullet: rocket, count: 2, spread: 25, heading: 12, speed: 1, burst: 3}
  ring: {bullet: curl, count: 7, spread: 360, spin: 11, offset: 30, burst: 2, gap: 9}
  spray: {bullet: brake, count: 4, spread: 100, jitter: 9, speed: 6, layers: 2}
  stack: {bullet: orb, aim: true, speed: 5, layers: 3, speed_step: -1.1}
  shell: {bullet: shell, heading: -20, spin: 17}
  shards: {bullet: curl, count: 3, spread: 90, heading: 10, spin: 40, speed: 4}
  egg: {bullet: egg, heading: 35}
  hatch: {enemy: mite, speed: 4}
  brood: {enemy: mite, count: 3, spread: 140, offset: 25, speed: 3.5}
  seekers: {enemy: seeker, count: 2, spread: 360, heading: 70, aim: true, layers: 2}
  rays: {bullet: ray, count: 2, spread: 50, heading: -20, offset: 20}
  flash: {bullet: flash, heading: 8}
  bounce: {bullet: orb, heading: 5, spin: 3, speed: 5}
enemies:
  mite: {like: target, health: 1, hit_box: 22, score: 0, charge: 3}
  seeker: {like: mite, score: 31, path: circle, ticks: 110, on_death: aimed}
  gunner: {like: target, health: 3, path: weave, explosion: bang, guns: {pattern: fan, at: [9, 14], first: 20, every: 70}}
  hooker: {like: target, path: hook, guns: {pattern: pair, forward: true, first: 15, every: 10, from: normal}}
  diver: {like: target, health: 5, hit_box: [30, 64], path: dive, drop: charge, guns: {pattern: stack, first: 10, every: 33}}
  splitter: {like: target, health: 4, hit_stop: 2, path: stalk, on_death: brood, guns: {pattern: egg}}
  coward: {like: target, health: 6, path: shy, on_death: flash, guns: {pattern: spray, first: 30, every: 90, until: normal}}
  mirror: {like: target, health: 14, hit_box: [90, 16], path: creep, reflect: bounce}
  sponge: {like: target, health: 9, hold: 23, path: weave, charge: 25}
  well: {like: target, health: 12, pull: 3, path: creep}
  hill: {like: well, pull: -5, pull_radius: 110}
  lamp: {like: target, health: 20, path: reverse, guns: {pattern: rays, at: [20, 5], first: 12, every: 100}}
  pod: {like: target, health: 4, hit_box: 28, hit_stop: 1, guns: {pattern: aimed, forward: true, first: 45, every: 120}}
  fin: {like: pod, path: dive, guns: {pattern: bounce, forward: true, first: 5, every: 60}}
  arm: {like: pod, guarded: true, guns: [], parts: {enemy: mite, at: [0, 30], orbit: -7}}
  wheel: {like: target, health: 8, guarded: true, path: creep, parts: {enemy: pod, at: [50, 10], count: 3, orbit: 2.3}}
  snake: {like: target, health: 16, path: hook, parts: [{enemy: fin, at: [5, -20], count: 4, trail: 27}, {enemy: mite, at: [-30, 0]}]}
  king:
    like: target
    health: 60
    score: 5003
    hit_box: [120, 70]
    hit_stop: 9
    path: patrol
    guarded: true
    parts: {enemy: arm, at: [90, 20], count: 2}
    guns: [{pattern: ring, at: [40, 0], twin: true, first: 35, every: 80}, {pattern: shell, first: 50, every: 45}]
  queen:
    like: king
    hit_stop: 0
    guarded: false
    parts: []
    drop: life
    on_death: ring
    guns: [{pattern: rays, twin: true, first: 20, every: 150}, {pattern: seekers, first: 0, every: 70}]
bosses:
  royals:
    title: Royals
    at: [200, -80]
    phases: [{name: king, enemy: king, ticks: 500}, {name: queen, enemy: queen, ticks: 400}]
stages:
  only:
    boss: royals
    waves:
      - name: gunners
        spawns:
          - {enemy: gunner, at: [120, -30], count: 3, step: [35, -10], twin: true}
          - {enemy: target, at: [270, -20], path: fall, delay: 25, drop: drill}
      - name: hooks
        ticks: 120
        spawns:
          - {enemy: hooker, at: [90, -30], count: 4, gap: 9, mirror: true}
          - {enemy: snake, at: [150, -30], delay: 30, mirror: true, twin: true}
      - name: divers
        spawns:
          - {enemy: diver, at: [270, -40], count: 4, gap: 21, scatter: 200}
          - {enemy: gunner, at: [300, -30], path: fall, drop: blast}
      - {name: rest, ticks: 40, rest: true}
      - name: splitters
        ticks: 220
        spawns:
          - {enemy: splitter, at: [40, -30], count: 2, gap: 0, step: [150, 0], twin: true}
          - {enemy: coward, at: [200, -30], count: 3, gap: 30, scatter: 90, twin: true}
          - {enemy: mite, at: [250, -20], path: fall, count: 2, drop: hound}
      - name: shields
        ticks: 260
        spawns:
          - {enemy: mirror, at: [180, -20], twin: true}
          - {enemy: sponge, at: [220, -30], count: 2, gap: 50, twin: true}
          - {enemy: well, at: [100, -30], delay: 40, until: normal}
          - {enemy: hill, at: [330, -30], delay: 40, from: normal}
          - {enemy: well, at: [400, -30], count: 2, scatter: 30, from: hard}
      - name: wheels
        ticks: 240
        spawns:
          - {enemy: wheel, at: [160, -60], twin: true}
          - {enemy: lamp, at: [210, -20], twin: true, delay: 45, drop: all}
  short:
    title: Short
    waves: {name: snakes, spawns: {enemy: snake, at: [200, -30], path: weave, count: 2, gap: 45, twin: true}}
modes:
  campaign: {stages: [only, short], continues: 2}
  shuffled: {title: Shuffled, stages: [only, short], loop: true, shuffle: 5, ramp: 0.11, time_limit: 4000}
