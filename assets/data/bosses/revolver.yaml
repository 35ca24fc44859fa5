# The Revolver, stage 5: a magazine, like yours. It has six of everything, and it must reload.
bosses:
  revolver:
    title: The Revolver
    music: final_boss
    at: [270, -210]
    phases:
      - {name: revolver-six-chambers, enemy: revolver_1, ticks: 3000}
      - {name: revolver-fan-the-hammer, enemy: revolver_2, ticks: 3000}
      - {name: revolver-last-round, enemy: revolver_3, ticks: 3600}

enemies:
  revolver_1:         # shut until all six chambers are gone
    look: {image: revolver_2, size: 280, spin: 1}
    shielded_image: revolver_1
    hit_box: 190
    health: 170
    score: 30000
    charge: 60
    path: revolver_centre
    guarded: true
    parts: {enemy: revolver_chamber, at: [0, 165], count: 6, orbit: 1}
    guns:
      - {pattern: revolver_spokes, first: 110, every: 70}
      - {pattern: aimed_fan, first: 170, every: 140}
    explosion: explode_phase
  revolver_chamber:
    look: {image: revolver_chamber, size: 64, turn: true}
    hit_box: 56
    health: 40
    score: 3000
    charge: 24
    guns: {pattern: revolver_round, forward: true, first: 130, every: 70}
    explosion: explode_large
  revolver_2:         # six shells, a pause to reload, and six more
    like: revolver_1
    look: {spin: -1.4}
    shielded_image: none
    health: 460
    path: revolver_duel
    guarded: false
    parts: []
    guns:
      - {pattern: revolver_six_shots, at: [0, 60], first: 80, every: 300}
      - {pattern: aimed, at: [114, 66], twin: true, first: 160, every: 120}
      - {pattern: revolver_casings, first: 240, every: 300}
      - {pattern: launch_drones, at: [110, 70], twin: true, first: 250, every: 300, from: normal}
  revolver_3:         # everything that it has left
    like: revolver_2
    look: {image: revolver_3, spin: 2.4}
    health: 520
    score: 100000
    path: revolver_centre
    guns:
      - {pattern: revolver_rifling, twin: true, first: 100, every: 66}
      - {pattern: revolver_barrels, first: 200, every: 240}
      - {pattern: aimed, at: [114, 66], twin: true, first: 160, every: 120}
      - {pattern: revolver_slug, first: 320, every: 240, from: normal}
    explosion: explode_boss

paths:
  revolver_centre:
    legs:
      - {ticks: 100, to: [270, 180], shielded: true}
      - {sway: 26, sway_ticks: 400}
  revolver_duel:
    legs:
      - {ticks: 60, to: [270, 150], shielded: true}
      - {sway: 110, sway_ticks: 600}

patterns:
  revolver_spokes: {bullet: orb, count: 6, spread: 360, spin: -3, speed: 2.2, offset: 100,
                    burst: 5, gap: 6}
  revolver_round: {bullet: needle, speed: 2.6, layers: 3, speed_step: 0.5, offset: 28, effect: shot}
  revolver_six_shots: {like: shell, jitter: 24, burst: 6, gap: 20}
  revolver_casings: {bullet: ember, count: 24, spread: 360, spin: 7.5, speed: 5, offset: 100,
                     burst: 4, gap: 22, effect: heavy_shot}
  revolver_rifling: {bullet: petal, count: 6, spread: 360, spin: -4, speed: 2.4, offset: 80,
                     burst: 5, gap: 6}
  revolver_barrels: {like: snipe, count: 6, spread: 360, offset: 120}
  revolver_slug: {bullet: globe, aim: true, count: 3, spread: 50, speed: 2.8, offset: 60,
                  effect: heavy_shot}
