# The big thing in the middle of a stage. Each is put together from ordinary enemies.
enemies:
  boulder:            # rocks, which are pebbles
    like: rock
    look: {size: 160, spin: 0.3}
    hit_box: 120
    health: 90
    score: 3000
    charge: 40
    hit_stop: 3
    path: hold_middle
    parts: {enemy: turret, at: [0, 84], count: 3, orbit: 0.3}
    on_death: boulder_rubble
    explosion: explode_large
  loose_rock: {like: rock, path: none, health: 6}   # with no path, it keeps the course it is given
  turnstile:          # three beams go round, with a mirror between each two
    like: spinner
    look: {size: 96, spin: 2}
    hit_box: 76
    health: 110
    score: 5000
    charge: 40
    hit_stop: 3
    path: hold_middle
    parts: {enemy: turnstile_mirror, at: [0, 92], count: 3, orbit: 0.3}
    guns:
      - {pattern: turnstile_beams, first: 100}
      - {pattern: small_ring, first: 130, every: 70, from: normal}
    explosion: explode_large
  turnstile_mirror: {like: mirror, look: {turn: true}}
  orrery:             # a well with two rings of moons
    like: well
    look: {size: 120}
    hit_box: 76
    health: 100
    score: 5000
    charge: 40
    path: hold_middle
    parts:
      - {enemy: pebble, at: [0, 90], count: 10, orbit: 1.6}
      - {enemy: weaver, at: [0, 150], count: 5, orbit: -0.8}
  dreadnought:        # a carrier that stays shut while its guns live
    like: carrier
    look: {size: [202, 157]}
    hit_box: [170, 100]
    health: 110
    score: 8000
    path: hold_middle
    guarded: true
    parts:
      - {enemy: turret, at: [-68, 52]}
      - {enemy: turret, at: [68, 52]}
      - {enemy: spinner, at: [-134, 0]}
      - {enemy: spinner, at: [134, 0]}
    guns:
      - {pattern: launch_drones, at: [64, 66], twin: true, first: 150, every: 190}
      - {pattern: shell, at: [0, 50], first: 240, every: 190}

paths:
  hold_middle:
    legs:
      - {ticks: 100, to: [270, 210]}
      - {ticks: 620, sway: 30, sway_ticks: 310}
      - {ticks: 90, to_speed: -4, quiet: true}

bullets:
  turnstile_beam: {like: beam, warning: 50, ticks: 90, turn: 0.3}

patterns:
  boulder_rubble: {enemy: loose_rock, count: 5, spread: 360, heading: 36, speed: 2, offset: 44}
  turnstile_beams: {bullet: turnstile_beam, count: 3, spread: 360, heading: 90, spin: 60, offset: 40,
                    burst: 3, gap: 200, effect: beam_warning}
