# The Prism, stage 3: light. It reflects, then it shines, then it refracts.
# A gun holds its fire when the ship is very near, so each phase has two on the spires.
bosses:
  prism:
    title: The Prism
    music: boss
    at: [270, -160]
    phases:
      - {name: prism-reflection, enemy: prism_1, ticks: 2700}
      - {name: prism-lighthouse, enemy: prism_2, ticks: 2700}
      - {name: prism-refraction, enemy: prism_3, ticks: 2700}

enemies:
  prism_1:            # shoot between the mirrors, or break them
    look: {image: prism_1, size: 200, spin: 0.4}
    hit_box: 124
    health: 260
    score: 20000
    charge: 60
    path: prism_centre
    parts: {enemy: prism_mirror, at: [0, 124], count: 6, orbit: 0.8}
    guns:
      - {pattern: prism_snowflake, first: 110, every: 100}
      - {pattern: aimed, at: [93, 0], twin: true, first: 160, every: 130}
      - {pattern: aimed_burst, first: 210, every: 100, from: hard}
    explosion: explode_phase
  prism_mirror:
    look: {image: prism_mirror, size: [64, 48], turn: true}
    hit_box: 48
    health: 30
    reflect: glint
    score: 1500
    charge: 20
    explosion: explode_medium
  prism_2:            # walk with the beams, first one way and then the other
    like: prism_1
    look: {image: prism_2, spin: -0.6}
    health: 400
    parts: []
    guns:
      - {pattern: prism_sweep, first: 90}
      - {pattern: prism_sweep_back, first: 270}
      - {pattern: prism_halo, first: 120, every: 60}
      - {pattern: aimed, at: [93, 0], twin: true, first: 160, every: 130}
      - {pattern: aimed_pair, first: 150, every: 60, from: hard}
  prism_3:            # each ray splits in three, while beams pen the ship in
    like: prism_2
    look: {image: prism_3, spin: 1.2}
    health: 380
    score: 40000
    path: prism_triangle
    guns:
      - {pattern: prism_rays, first: 70, every: 72}
      - {pattern: aimed, at: [93, 0], twin: true, first: 160, every: 130}
      - {pattern: prism_cage, first: 130, every: 190}
    explosion: explode_boss

paths:
  prism_centre:
    legs:
      - {ticks: 80, to: [270, 190], shielded: true}
      - {}
  prism_triangle:
    legs:
      - {ticks: 60, to: [270, 150], shielded: true}
      - {ticks: 150}
      - {ticks: 40, to: [170, 200]}
      - {ticks: 150}
      - {ticks: 40, to: [370, 200]}
      - {ticks: 150}
      - {ticks: 40, to: [270, 150]}
    repeat_from: 2

bullets:
  prism_beam: {like: beam, warning: 50, ticks: 100, turn: 0.25}
  prism_beam_back: {like: prism_beam, turn: -0.25}
  prism_ray: {like: needle, ticks: 42, split: prism_split}

patterns:
  prism_snowflake: {bullet: diamond, count: 12, spread: 360, spin: 5, speed: 2, layers: 2,
                    speed_step: 0.6, burst: 3, gap: 9, offset: 60, effect: heavy_shot}
  prism_sweep: {bullet: prism_beam, count: 6, spread: 360, heading: -25, offset: 70, burst: 6,
                gap: 360, effect: beam_warning}
  prism_sweep_back: {like: prism_sweep, bullet: prism_beam_back, heading: 25}
  prism_halo: {like: ring, count: 20, speed: 2, spin: 9, offset: 60}
  prism_rays: {bullet: prism_ray, count: 6, spread: 360, spin: 2, speed: 3, offset: 40,
               burst: 4, gap: 7, effect: heavy_shot}
  prism_split: {bullet: diamond, count: 3, spread: 80, speed: 2.3}
  prism_cage: {like: snipe, count: 3, spread: 70, offset: 60}
