# The Leviathan, stage 4: a target that never stays put, and hides behind its own tail.
bosses:
  leviathan:
    title: The Leviathan
    music: boss
    at: [270, -120]
    phases:
      - {name: leviathan-infinity, enemy: leviathan_1, ticks: 3000}
      - {name: leviathan-maelstrom, enemy: leviathan_2, ticks: 3000}
      - {name: leviathan-skull, enemy: leviathan_3, ticks: 2700}

enemies:
  leviathan_1:        # swims a figure of eight, and its fins shoot
    look: {image: leviathan_1, size: [160, 180], turn: true}
    hit_box: 104
    health: 320
    score: 25000
    charge: 60
    path: leviathan_eight
    parts:            # each entry follows the one before
      - {enemy: leviathan_body, trail: 52, count: 2}
      - {enemy: leviathan_fin, trail: 52}
      - {enemy: leviathan_body, trail: 52, count: 2}
      - {enemy: leviathan_fin, trail: 52}
      - {enemy: leviathan_body, trail: 52}
      - {enemy: snake_body, trail: 40}
    guns:
      - {pattern: leviathan_spray, first: 120, every: 130}
      - {pattern: whirlpool, first: 180, every: 130}
    explosion: explode_phase
  leviathan_body:
    look: {image: leviathan_body, size: 96, turn: true}
    hit_box: 62
    health: 30
    score: 1000
    charge: 16
    explosion: explode_medium
  leviathan_fin:
    like: leviathan_body
    look: {image: leviathan_fin, size: [112, 96]}
    health: 44
    score: 2500
    guns: {pattern: small_ring, first: 150, every: 90}
    explosion: explode_large
  leviathan_2:        # circles, and leaves a wake that drifts outward
    like: leviathan_1
    look: {image: leviathan_2}
    path: leviathan_circle
    guns:
      - {pattern: leviathan_wake, forward: true, first: 100, every: 1}
      - {pattern: aimed_lances, first: 140, every: 110, from: normal}
  leviathan_3:        # pushes torpedoes aside, so only a close or a true shot lands
    like: leviathan_1
    look: {image: leviathan_3}
    watch: true
    health: 360
    pull: -0.9
    pull_radius: 260
    score: 50000
    path: leviathan_prowl
    parts: []
    guns:
      - {pattern: leviathan_vortex, twin: true, first: 70, every: 90}
      - {pattern: leviathan_spray, first: 140, every: 170}
    explosion: explode_boss

paths:
  leviathan_eight:
    legs:
      - {ticks: 90, to: [270, 200], shielded: true}
      - {ticks: 50, speed: 2.2, heading: 52.5}
      - {ticks: 170, turn: 1.5}
      - {ticks: 100}
      - {ticks: 170, turn: -1.5}
      - {ticks: 50}
    repeat_from: 2
  leviathan_circle:
    legs:
      - {ticks: 80, to: [120, 230], shielded: true}
      - {speed: 2.35, turn: 0.9}
  leviathan_prowl:
    legs:
      - {ticks: 60, to: [270, 140], shielded: true}
      - {ticks: 110, track: 0.8}
      - {ticks: 60, to: [150, 220]}
      - {ticks: 110, track: 0.8}
      - {ticks: 60, to: [390, 220]}
      - {ticks: 110, track: 0.8}
      - {ticks: 60, to: [270, 140]}
    repeat_from: 2

bullets:
  leviathan_foam: {like: hoop, accelerate: 0.02, max_speed: 2.6}
  leviathan_elver: {like: eddy, turn: 1, turn_ticks: 70}   # strings of these swim like eels

patterns:
  leviathan_spray: {bullet: orb, aim: true, count: 3, spread: 30, jitter: 6, speed: 3.2, offset: 58,
                    burst: 4, gap: 7, effect: shot}
  leviathan_wake: {bullet: leviathan_foam, count: 4, spread: 360, spin: 7, speed: 0.6, offset: 40,
                   gap: 10}
  leviathan_vortex: {bullet: leviathan_elver, count: 5, spread: 360, spin: 1.5, speed: 2.7,
                     offset: 30, burst: 6, gap: 5, effect: shot}
