# Things to shoot. A pair of torpedoes does 2 damage, which is 30 a second at
# close range and 13 from the foot of the field.
enemies:
  # --- The plain fleet ---
  dart:               # comes in strings, and only shoots on Hard
    look: {image: dart, size: 48, turn: true}
    hit_box: 38
    charge: 6
    path: fall
    guns: {pattern: aimed, first: 50, from: hard}
    explosion: explode_small
  red_dart:           # one that shoots
    like: dart
    look: {tint: "#ffa890"}
    score: 150
    guns:
      - {pattern: aimed, first: 40}
      - {pattern: aimed_pair, first: 90, from: hard}
  weaver:
    look: {image: weaver, size: [56, 48]}
    hit_box: [46, 36]
    health: 4
    score: 200
    path: weave
    guns:
      - {pattern: aimed, first: 50, every: 110, until: normal}
      - {pattern: aimed_lances, first: 50, every: 130, from: hard}
    explosion: explode_small
  diver:
    look: {image: diver, size: [48, 60], turn: true}
    hit_box: [36, 44]
    health: 4
    score: 250
    path: pounce
    guns: {pattern: small_ring, first: 80, from: hard}
    explosion: explode_small
  turret:
    look: {image: turret, size: 64, turn: true}
    watch: true
    hit_box: 52
    health: 14
    score: 500
    charge: 14
    path: creep
    guns:
      - {pattern: aimed_burst, first: 60, every: 100}
      - {pattern: small_ring, first: 110, every: 200, from: hard}
    explosion: explode_medium
  gunship:
    look: {image: gunship, size: [112, 96]}
    hit_box: [96, 66]
    health: 56
    score: 2000
    charge: 30
    hit_stop: 3
    path: hover
    guns:
      - {pattern: aimed_fan, at: [0, 41], first: 55, every: 90}
      - {pattern: broadside, at: [30, 32], twin: true, first: 90, every: 90, from: normal}
      - {pattern: ring, first: 120, every: 180, from: hard}
    explosion: explode_large
  bomber:             # a gunship that lobs shells
    like: gunship
    look: {tint: "#ffb0a0"}
    guns:
      - {pattern: shell, at: [0, 41], first: 55, every: 95}
      - {pattern: aimed_burst, at: [30, 32], twin: true, first: 100, every: 190, from: normal}
  courier:            # harmless; a wave says what it carries, with `drop`
    look: {image: courier, size: 56}
    hit_box: 46
    health: 6
    score: 300
    path: hover
    drop: charge
    explosion: explode_small
  spinner:
    look: {image: spinner, size: 60, spin: 9}
    hit_box: 50
    health: 22
    score: 800
    charge: 18
    path: hover_low
    guns:
      - {pattern: spiral, first: 55, every: 150}
      - {pattern: aimed_burst, first: 160, every: 150, from: hard}
    explosion: explode_medium

  # --- Each of these asks a question of the torpedo magazine ---
  rock:               # splits, so one target becomes three
    look: {image: rock, size: 80, spin: 0.8}
    hit_box: 62
    health: 10
    score: 300
    path: tumble
    on_death: rubble
    explosion: explode_rock
  pebble:
    look: {image: rock_small, size: 44, spin: -2.5}
    hit_box: 34
    score: 80
    charge: 4
    explosion: explode_pebble
  minelayer:          # its mines make close range costly
    look: {image: minelayer, size: [88, 68]}
    hit_box: [76, 48]
    health: 30
    score: 1200
    charge: 24
    hit_stop: 3
    path: cross
    guns: {pattern: lay_mine, at: [0, 26], first: 30, every: 36}
    explosion: explode_large
  mine:               # bursts if it is left alone
    look: {image: mine, size: 44, spin: 2}
    hit_box: 30
    health: 4
    score: 120
    charge: 5
    ticks: 171
    path: settle
    guns: {pattern: small_ring, first: 170}
    explosion: explode_small
  shield:             # keeps each pair that hits it for most of a second
    look: {image: shield, size: [76, 68]}
    hit_box: [70, 50]
    health: 8
    hold: 45
    score: 700
    charge: 18
    path: escort
    guns: {pattern: aimed_pair, first: 90, every: 120, from: normal}
    explosion: explode_medium
  mirror:             # answers every hit, unless the ship is right beneath it
    look: {image: mirror, size: [72, 56]}
    hit_box: [64, 40]
    health: 14
    reflect: glint
    score: 700
    charge: 18
    path: creep
    explosion: explode_medium
  sniper:             # flees from torpedoes that have far to fly
    look: {image: sniper, size: [48, 76], turn: true}
    watch: true
    hit_box: [38, 56]
    health: 10
    score: 900
    charge: 22
    path: skulk
    guns:
      - {pattern: snipe, first: 45}
      - {pattern: snipe, first: 205}
      - {pattern: aimed_lances, first: 140, every: 160, from: hard}
    explosion: explode_medium
  well:               # draws torpedoes away from everything near it
    look: {image: well, size: 88, spin: -3}
    hit_box: 56
    health: 44
    pull: 2.4
    pull_radius: 210
    score: 1500
    charge: 28
    hit_stop: 3
    path: hover
    guns: {pattern: whirlpool, first: 70, every: 100}
    explosion: explode_well
  snake:              # its tail soaks up shots, and goes when the head does
    look: {image: snake_head, size: [56, 60], turn: true}
    hit_box: 46
    health: 30
    score: 1200
    charge: 24
    path: slither
    parts: {enemy: snake_body, count: 8, trail: 27}
    guns:
      - {pattern: aimed_lances, first: 50, every: 100}
    explosion: explode_medium
  snake_body:
    look: {image: snake_body, size: 44, turn: true}
    hit_box: 34
    health: 4
    score: 150
    charge: 5
    guns: {pattern: aimed, first: 150, from: hard}
    explosion: explode_small
  carrier:            # can be hurt only while its core is open
    look: {image: carrier, size: [144, 112]}
    shielded_image: carrier_closed
    hit_box: [124, 84]
    health: 90
    score: 4000
    charge: 40
    hit_stop: 3
    path: hangar
    guns:
      - {pattern: launch_drones, at: [46, 47], twin: true, first: 40}
      - {pattern: launch_drones, at: [46, 47], twin: true, first: 225}
      - {pattern: launch_drones, at: [46, 47], twin: true, first: 455}
      - {pattern: ring, first: 85, every: 46}
    explosion: explode_large
  drone:
    look: {image: drone, size: 34, turn: true}
    hit_box: 28
    score: 80
    charge: 4
    path: chase
    explosion: explode_small
