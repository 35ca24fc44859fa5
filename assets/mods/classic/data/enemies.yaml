# The game's own enemies, with paths and guns for the slower tick.
paths:
  classic_fall: {legs: {speed: 6}}
  classic_creep: {legs: {speed: 3}}
  classic_weave: {legs: {speed: 4.4, sway: 70, sway_ticks: 56}}
  classic_hook:
    legs:
      - {ticks: 28, speed: 11, to_speed: 8}
      - {ticks: 42, turn: 3.9}
  classic_march:      # to and fro, and a step nearer each time
    legs:
      - {ticks: 20, speed: 7, heading: 0}
      - {ticks: 36, speed: 4, heading: 90}
      - {ticks: 12, heading: 0}
      - {ticks: 36, heading: -90}
      - {ticks: 12, heading: 0}
    repeat_from: 2
  classic_pounce:
    legs:
      - {ticks: 19, speed: 19, to_speed: 0}
      - {ticks: 16, aim: true, home: 7, effect: dive}
      - {ticks: 17, to_speed: 18}
  classic_hover:
    legs:
      - {ticks: 30, speed: 14, to_speed: 0}
      - {ticks: 200, sway: 50, sway_ticks: 100}
      - {ticks: 25, to_speed: -10, quiet: true}
  classic_patrol:
    legs:
      - {ticks: 38, to: [270, 160], shielded: true}
      - {sway: 100, sway_ticks: 170}

bullets:
  classic_petal: {like: diamond, turn: 1.3, turn_ticks: 45}

patterns:
  classic_aimed: {like: aimed, speed: 7}
  classic_burst: {like: aimed_burst, speed: 9, gap: 3}
  classic_fan: {like: aimed_fan, speed: 6.5}
  classic_ring: {like: ring, count: 14, speed: 5.5}
  classic_flower: {like: classic_ring, bullet: classic_petal, count: 10, spin: 9, offset: 40}

enemies:
  classic_dart: {like: dart, health: 1, charge: 10, path: classic_fall, guns: []}
  classic_weaver:
    like: weaver
    health: 2
    path: classic_weave
    guns: {pattern: classic_aimed, first: 22, every: 60}
  classic_diver: {like: diver, health: 2, path: classic_pounce, guns: []}
  classic_turret:
    like: turret
    health: 8
    path: classic_creep
    guns: {pattern: classic_burst, first: 25, every: 45}
  classic_gunship:
    like: gunship
    health: 36
    hit_stop: 1
    path: classic_hover
    guns:
      - {pattern: classic_fan, at: [0, 41], first: 24, every: 36}
      - {pattern: classic_ring, first: 42, every: 72, from: hard}
  classic_gate_1:
    like: gatekeeper_1
    health: 260
    path: classic_patrol
    parts: []
    guns:
      - {pattern: classic_fan, at: [0, 82], first: 45, every: 40}
      - {pattern: classic_burst, at: [124, 32], twin: true, first: 65, every: 80}
  classic_gate_2:
    like: classic_gate_1
    look: {image: gatekeeper_2}
    guns:
      - {pattern: classic_ring, at: [90, 28], twin: true, first: 40, every: 36}
      - {pattern: classic_aimed, at: [0, 82], first: 58, every: 36}
  classic_gate_3:
    like: classic_gate_1
    look: {image: gatekeeper_3}
    guns:
      - {pattern: classic_flower, twin: true, first: 40, every: 22}
      - {pattern: classic_burst, at: [0, 82], first: 60, every: 66}
    explosion: explode_boss

bosses:
  classic_gate:
    like: gatekeeper
    phases:
      - {name: old-gate-guns, enemy: classic_gate_1, ticks: 1125}
      - {name: old-gate-rings, enemy: classic_gate_2, ticks: 1125}
      - {name: old-gate-flower, enemy: classic_gate_3, ticks: 1125}
