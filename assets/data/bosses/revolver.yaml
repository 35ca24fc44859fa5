# The Revolver, stage 5: a magazine, like yours, and it loads itself with your pairs.
# A chamber keeps the pair that it steals, and fires copies of it, until it is broken.
# Figures grow little denser above Normal, which keeps them within the flash limit.
# They start at the `rim`, so that they do not hide the chambers. That shrinks as a ship comes
# near, since nothing is fired within `ship.sanctuary`, and the rim would be a place to hide.
bosses:
  revolver:
    title: The Revolver
    music: final_boss
    at: [270, -210]
    death: revolver
    beaten_radio: {speaker: quartermaster, text: "Stock: nil. Correction. One item remains."}
    phases:
      - name: revolver-six-chambers
        title: Six Chambers
        enemy: revolver_1
        ticks: 3600
        par: 2100
        scenery: armoury_breech
      - {name: revolver-fan-the-hammer, title: Fan the Hammer, enemy: revolver_2, ticks: 3600}
      - name: revolver-requisition
        title: Requisition
        enemy: revolver_requisition
        ticks: 3600
        scenery: armoury_vault
      - name: revolver-rifling
        title: Down the Barrel
        enemy: revolver_rifling
        ticks: 3600
        scenery: armoury_barrel
        radio: {speaker: control, text: "It is loose, and you are both in the barrel. Go!"}
      - name: revolver-last-round
        title: Last Round
        enemy: revolver_3
        ticks: 4500
        par: 2100
        scenery: armoury_outside
        radio: {speaker: quartermaster, text: "Final audit. You may keep one."}

enemies:
  revolver_1:         # its hub is shut until all six chambers are gone
    look: {image: revolver_2, size: 320, spin: 1}
    shielded_image: revolver_1
    hit_box: [230, 56]
    health: 260
    score: 30000
    charge: 60
    path: revolver_centre
    guns: {pattern: revolver_guard, first: 100, every: 24}
    parts:
      - {enemy: revolver_frame}
      - {enemy: revolver_chamber, at: [0, 89], count: 6, orbit: 1}
    script:
      - {shielded: true, wait: 110}
      - meanwhile:
          - until: parts == 1
          - {shielded: false, effect: boss_slam}
          - {repeat: forever, fire: needle, count: 5, spread: 50, speed: 4, wait: 60 - rank * 40}
      - {repeat: forever, call: revolver_hexagon, with: [i * 11, i % 2], wait: "72 - min(rank, 0.5) * 40"}
    explosion: explode_phase
  revolver_frame: {look: {image: revolver_frame, size: [560, 400], tint: "#9890a0"}, body: scenery}
  revolver_chamber:   # opens, and steals, as it passes the foot of the cylinder
    look: {image: revolver_chamber, size: 76, turn: true}
    hit_box: 60
    health: 10
    score: 3000
    charge: 24
    script:
      - {shielded: true, wait: 100}
      - until: abs(angle(x - owner_x, y - owner_y) + 25) < 10
      - {shielded: false, look: {image: revolver_cell, size: 76, spin: 1}, sound: round_load}
      - repeat: forever
        do:
          - {if: stolen == 0 and all_stolen < 0.5 + rank * 3, steal: true}
          - {call: revolver_return_fire, wait: 110 - rank * 50}
    explosion: part_break

  revolver_2:         # six shells, fanned across the field, each of which draws a feather
    like: revolver_1
    look: {spin: -1.4}
    shielded_image: none
    hit_box: [220, 270]
    health: 480
    path: revolver_duel
    parts:
      - {enemy: revolver_frame}
      - {enemy: revolver_hammer, at: [-196, 130]}
      - {enemy: revolver_hammer, at: [196, 130]}
    script:
      - wait: 40
      - repeat: forever
        do:
          - {effect: boss_windup, wait: 30}
          - {call: revolver_fanning, with: [i % 2 * 2 - 1]}
          - wait: 130
          - {repeat: 4 - parts, fire: needle, count: 5, spread: 50, speed: 3.4 + i * 0.4, wait: 14}
          - wait: 70 - rank * 55
  revolver_hammer:
    look: {image: revolver_hammer, size: [92, 148]}
    hit_box: [76, 120]
    health: 80
    score: 5000
    charge: 30
    script:
      - wait: 70
      - repeat: forever
        do:
          - {repeat: 6, fire: revolver_case, at: [0, 64], speed: 3, wait: 6,
             heading: ((x < 270) * 2 - 1) * (20 + i * 14)}
          - wait: 150 - rank * 120
    explosion: part_break

  revolver_requisition:   # swings out of its frame, sends out its chambers, and rolls out copies of itself
    like: revolver_2
    look: {spin: 0.6}
    health: 320
    path: revolver_swung_out
    parts: []
    script:
      - meanwhile: [{until: y > 0}, {spawn: revolver_broken_frame, speed: 0}]
      - wait: 60
      - meanwhile:
          - repeat: 8
            do:
              - until: all_stolen < 1 + rank * 4
              - let: [post = 270 + (i % 2 * 2 - 1) * (200 - whole(i / 2) % 2 * 110),
                      low = 290 + whole(i / 2) % 2 * 60]
                spawn: revolver_collector
                speed: 0
                effect: launch
                script: {move_to: [post, low], over: 40}
              - wait: 130
      - meanwhile: {repeat: forever, fire: needle, count: 3, spread: 40, speed: 4,
                    wait: 85 - rank * 45}
      - repeat: forever
        call: revolver_cylinders
        with: [i * 22.5 + 6 * sin(i * 50), i % 2 * 2 - 1]
        wait: 140 - min(rank, 0.6) * 80
  revolver_broken_frame:
    like: revolver_frame
    script:
      - {move_to: [250, 190], over: 100, until: owner_health == 0}
      - {effect: revolver_frame_break, vanish: true}
  revolver_collector:
    like: revolver_chamber
    health: 12
    script:
      - {shielded: true, wait: 45}
      - {shielded: false, look: {image: revolver_cell, size: 76, spin: 3}, steal: true, wait: 30}
      - {repeat: forever, call: revolver_return_fire, wait: 100}

  revolver_rifling:   # out of its frame, and spinning down the barrel
    like: revolver_2
    look: {image: revolver_3, size: 290, tint: "#b8b8d0", spin: 1.4}
    health: 520
    path: revolver_flight
    parts: {enemy: revolver_barrel, at: [0, 146], count: 6, orbit: 0.45}
    script:
      - wait: 60
      - meanwhile: {repeat: forever, fire: globe, count: 3, spread: 50, speed: 2.6,
                    effect: heavy_shot, wait: 150 - rank * 100}
      - {repeat: forever, call: revolver_grooves, with: [i % 2 * 2 - 1], wait: 24}
  revolver_barrel:
    like: revolver_chamber
    look: {size: 64}
    hit_box: 54
    health: 30
    script:
      - wait: 110
      - repeat: forever
        fire: revolver_beam
        heading: angle(x - owner_x, y - owner_y)
        offset: 26
        effect: beam_warning
        wait: 300 - rank * 160

  revolver_3:         # it takes all but one pair, and fires everything that it has left
    like: revolver_rifling
    look: {image: revolver_4, size: 480, tint: "#ffffff", spin: -1.2}
    hit_box: [230, 56]
    health: 500
    score: 100000
    path: revolver_centre
    parts: {enemy: revolver_last_chamber, at: [0, 89], count: 6, orbit: -1.2}
    script:
      - {shielded: true, effect: boss_windup, wait: 100}
      - meanwhile: [{until: parts == 0}, {shielded: false, effect: boss_slam}]
      - {while: parts > 0, call: revolver_lotus, with: [i]}
      - wait: 80
      - meanwhile:
          - until: health < 0.5
          - {look: {image: revolver_4, size: 480, spin: -2, tint: "#ffb090"}, effect: boss_slam}
          - {repeat: forever, fire: stolen_twin, count: 3, spread: 60, speed: 4,
             effect: stolen_shot, wait: "110 - min(rank, 0.5) * 110"}
      - repeat: forever
        do:
          - {call: revolver_rose, with: [i * 15, i % 2 * 2 - 1], wait: 90}
          - {repeat: "1 + min(rank, 0.5) * 6", fire: needle, count: 5, spread: 44, speed: 4.4, wait: 8}
          - wait: 105 + health * 40 - min(rank, 0.5) * 90
  revolver_last_chamber:
    like: revolver_chamber
    health: 6
    script:
      - {shielded: true, wait: 2}
      - wait: 70 + wrap(angle(x - owner_x, y - owner_y)) / 4
      - {look: {image: revolver_cell, size: 76, spin: -1.2}, steal: true}
      - until: age > 120
      - {shielded: false, wait: random * 100}
      - {repeat: forever, call: revolver_return_fire, wait: 170 - rank * 60}

paths:
  revolver_centre:
    legs:
      - {ticks: 100, to: [270, 190], shielded: true}
      - {sway: 16, sway_ticks: 400}
  revolver_swung_out:
    legs:
      - {ticks: 100, to: [360, 200], shielded: true}
      - {sway: 16, sway_ticks: 400}
  revolver_duel:
    legs:
      - {ticks: 60, to: [270, 170], shielded: true}
      - {sway: 30, sway_ticks: 600}
  revolver_flight:
    legs:
      - {ticks: 60, to: [270, 170], shielded: true}
      - {sway: 70, sway_ticks: 520}

bullets:
  revolver_case:      # is thrown aside, slows, and falls
    like: cartridge
    script: [{speed: 1, over: 70, wait: 40}, {heading: 0, over: 40, wait: 40}, {speed: 2.2, over: 60}]
  revolver_shell: {like: bomb, look: {size: 38}, radius: 8}
  revolver_vane: {like: arrowhead, radius: 2.5}
  revolver_beam: {like: thin_beam, warning: 70, ticks: 30, turn: 0.3, look: {image: beam_gold, size: 16}}

patterns:
  revolver_guard:         # its shoulders fire on a ship that sits on the hub
    script: {if: distance < 120, repeat: 2, fire: needle, at: [i * 280 - 140, -60], speed: 4,
             effect: shot}
  revolver_return_fire:   # what a chamber fires: your pair if it has one
    script:
      - wait: 30
      - if: stolen > 0
        repeat: "min(1 + rank * 4, 3)"
        fire: stolen_twin
        speed: 5
        offset: 30
        effect: stolen_shot
        wait: 16
  revolver_hexagon:       # two lines thick; the corners are fastest, so the sides stay straight
    params: [tilt = 0, brass = 0]
    script:
      - let: ["side = 8 + whole(min(rank, 0.6) * 17)", "rim = min(135, distance * 0.86 - 85)"]
        sound: enemy_shot_heavy
      - repeat: side * 6
        do:
          - let:
              - along = (2 * (i % side) / side - 1) * 0.577
              - way = tilt + whole(i / side) * 60 + angle(along, 1)
              - reach = length(along, 1)
          - if: i % side == 0
            do: {fire: globe, heading: way, speed: 1.6 * reach, offset: rim * reach}
            else:
              if: brass
              fire: cartridge
              heading: way
              speed: 0.4 * reach
              offset: rim * reach
              script: {speed: 1.7 * reach, over: 24}
              else: {repeat: 2, as: line, fire: rice, heading: way, speed: 1.6 * reach,
                     offset: (rim - 9 + line * 19) * reach}
  revolver_fanning:
    params: [side = 1]
    script:
      - let: middle = wrap(aim) / 4 + side * 6
      - repeat: 6
        as: shot
        wait: 8
        fire: revolver_shell
        heading: middle + side * (shot * 23 - 57.5)
        speed: 4.2
        offset: min(120, distance - 85)
        effect: revolver_shot
        script:
          - let: "steps = 11 + whole(min(rank, 0.6) * 15)"
          - repeat: steps
            wait: 90 / steps
            do:
              - let: [along = i / steps, rest = 160 - shot * 8 - along * 90]
              - repeat: 2
                as: vane
                fire: revolver_vane
                heading: heading + vane * 120 - 60
                speed: 0.3 + 3.6 * sin(180 * along * (0.4 + along * 0.6))
                script: [{speed: 0, over: 30, wait: rest}, {speed: 1.3, over: 90}]
              - {if: i % 2, fire: rice, heading: heading, speed: 0.9}
          - {fire: hoop, heading: heading, count: 8, speed: 0.9, offset: 10, effect: shot}
          - vanish: true
  revolver_cylinders:     # eight wheels, each with six live chambers
    params: [tilt = 0, side = 1]
    script:
      - effect: revolver_shot
      - repeat: 8
        do:
          - let: [across = sin(tilt + i * 45), down = cos(tilt + i * 45)]
          - {fire: globe, at: [150 * across, 150 * down], heading: tilt + i * 45, speed: 1.5}
          - fire: hook
            at: [150 * across, 150 * down]
            count: 32 - rank * 16
            speed: 1.4
            script: {call: revolver_roll, with: [across, down, side]}
          - repeat: 6
            as: chamber
            fire: seed
            at: [150 * across, 150 * down]
            heading: chamber * 60
            speed: 0.9
            script:
              - {call: revolver_roll, with: [across, down, side], wait: 110}
              - {fire: rice, heading: heading - side * 90, speed: 1.6, effect: shot}
  revolver_roll:          # a bullet flies out from its wheel's middle, and then goes round it
    params: [across = 0, down = 1, side = 1]
    script:
      # Faster bullets have less time, so that a wheel keeps its size.
      - let: out = 56 - rank * 22 - warp * 2.5
      - {accelerate: [1.5 * across, 1.5 * down], wait: out}
      - {turn: side * 90, speed: speed * out * 0.014}
      - {turn: side * 720, over: 900}
  revolver_lotus:         # one beat of pairs of streams, which cross to make petals
    params: [beat = 0]
    script:
      - let: rim = min(135, distance - 85)
      - repeat: 2
        as: strand
        fire: needle
        count: 11 - rank * 6
        heading: beat * 0.5 + (strand * 2 - 1) * 20 * sin(beat * 12)
        speed: 1.7
        offset: rim
      - {if: beat % 15 == 7, fire: scythe, count: 11 - rank * 6, heading: beat * 0.5, speed: 1.7,
         offset: rim, sound: enemy_shot_heavy, script: {turn: 8, over: 100}}
      - wait: 13 - min(rank, 0.5) * 8
  revolver_rose:          # a rose window, which hangs for a moment and then turns apart
    params: [tilt = 0, side = 1]
    script:
      - let:
          - beads = 6 + whole(min(rank, 0.5) * 12)
          - rim = max(0, min(130, distance - 85))
          - start = rim / 35      # the speed that it would take to get that far
        sound: enemy_shot_heavy
      - repeat: beads * 12
        do:
          - let: [way = tilt + i * 30 / beads, lobe = abs(sin(i * 180 / beads))]
          - fire: flare
            heading: way
            speed: 7.2 + 3.6 * lobe - start
            offset: rim
            script: [{speed: 0, over: 70, wait: 130}, {speed: 2, over: 80}]
          - fire: slim_leaf
            heading: way + 15
            speed: 5 + 2.8 * lobe - start
            offset: rim
            script: [{speed: 0, over: 70, wait: 150}, {speed: 2, turn: side * 30, over: 90}]
          - if: i % 2 == 0
            fire: barb
            heading: way
            speed: 4 + 1.5 * lobe - start
            offset: rim
            script: [{speed: 0, over: 70, wait: 170}, {speed: 2, over: 80}]
          - if: i % beads == 0
            fire: burr
            heading: way + 15
            speed: 9.2 - start
            offset: rim
            script:
              - {speed: 0, over: 70, wait: 160}
              - {fire: star, heading: heading, count: 9 - rank * 4, speed: 1.8, effect: shot, vanish: true}
  revolver_grooves:       # arms with a blade on each, and a ring where the twist turns back
    params: [side = 1]
    script:
      - let: [start = random * 60, "beads = 12 + min(rank, 0.5) * 18", "rim = min(120, distance - 100)"]
      - let: arms = 17 - rank * 10
      - {fire: scythe, heading: start, count: arms, speed: 1.9, offset: rim, sound: enemy_shot_heavy,
         script: {turn: side * 50, over: 110}, wait: 8}
      - repeat: beads
        wait: 110 / beads
        fire: slim_leaf
        heading: start - side * (i + 2) * 50 / beads
        count: arms
        speed: 1.9
        offset: rim
        script: {turn: side * 50, over: 110}
      - {fire: spear, count: 48 - rank * 24, heading: start, speed: 0.6, offset: rim, script: {speed: 2.2, over: 90}}

  # Plain volleys of the Revolver's, for mods to use.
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

effects:
  revolver_shot:
    sound: enemy_shot_heavy
    particles:
      - {look: {image: ring, size: 240, tint: "#ff9a5080", glow: true}, ticks: 12, from_scale: 0.4}
  revolver_frame_break:
    sound: boss_groan
    shake: 1
    explosion: true
    particles:
      - {look: {spin: 2}, debris: true, count: 6, ticks: 80, speed: 4, spread: 200, scatter: 200,
         vary: 0.4, from_scale: 0.8, to_scale: 0.5}
