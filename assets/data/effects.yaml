# Explosions and other effects. Nothing here can change a result.
effects:
  explode_small:
    sound: explode_small
    explosion: true
    particles:
      - {look: {image: fireball, size: 84, frames: 12}, ticks: 24, fade: false, vary: 0.15}
      - {look: {image: flash, size: 96, tint: "#ffe2b0", glow: true}, ticks: 6, from_scale: 0.6}
      - {look: {image: ring, size: 100, tint: "#ffb860b0", glow: true}, ticks: 16, from_scale: 0.2}
      - {look: {image: spark, size: [6, 20], tint: "#ffd080", glow: true, turn: true},
         count: 6, ticks: 22, speed: 8, drag: 0.09, vary: 0.5}
      - {look: {turn: true, spin: 11}, debris: true, count: 3, ticks: 32, speed: 4, drag: 0.04,
         vary: 0.4, from_scale: 1.1, to_scale: 0.8}
  explode_medium:
    sound: explode_medium
    shake: 1
    explosion: true
    particles:
      - {look: {image: fireball, size: 120, frames: 12}, ticks: 28, fade: false, vary: 0.1}
      - {look: {image: flash, size: 140, tint: "#ffe2b0", glow: true}, ticks: 7, from_scale: 0.6}
      - {look: {image: ring, size: 160, tint: "#ffb860b0", glow: true}, ticks: 18, from_scale: 0.2}
      - {look: {image: spark, size: [7, 24], tint: "#ffd080", glow: true, turn: true},
         count: 10, ticks: 28, speed: 10, drag: 0.08, vary: 0.5}
      - {look: {turn: true, spin: 9}, debris: true, count: 4, ticks: 40, speed: 4, drag: 0.035,
         vary: 0.4, to_scale: 0.7}
  explode_pebble:
    sound: explode_pebble
    explosion: true
    particles:
      - {look: {image: smoke, size: 70, tint: "#c8a888c0"}, ticks: 26, from_scale: 0.5}
      - {look: {image: flash, size: 70, tint: "#ffc890", glow: true}, ticks: 5, from_scale: 0.6}
      - {look: {turn: true, spin: 12}, debris: true, count: 4, ticks: 28, speed: 4, drag: 0.04,
         vary: 0.5, to_scale: 0.5}
  explode_rock:
    like: explode_pebble
    sound: explode_rock
    shake: 1
    particles:
      - {look: {image: smoke, size: 100, tint: "#c8a888b0", spin: 1}, count: 3, ticks: 38,
         speed: 1.5, vary: 0.3, from_scale: 0.5}
      - {look: {image: flash, size: 130, tint: "#ffc890", glow: true}, ticks: 7, from_scale: 0.6}
      - {look: {image: spark, size: [6, 20], tint: "#ffb050", glow: true, turn: true},
         count: 10, ticks: 26, speed: 9, drag: 0.08, vary: 0.5}
  explode_well:       # falls in on itself, then bursts
    sound: explode_well
    shake: 3
    explosion: true
    particles:
      - {look: {image: ring, size: 400, tint: "#a070ff", glow: true}, ticks: 14, to_scale: 0.1}
      - {look: {image: fireball, size: 150, frames: 12, tint: "#d0b0ff"}, ticks: 34, fade: false}
      - {look: {image: flash, size: 200, tint: "#c8a8ff", glow: true}, ticks: 12, from_scale: 0.4}
      - {look: {image: spark, size: [8, 32], tint: "#c9a8ff", glow: true, turn: true},
         count: 20, ticks: 32, delay: 12, speed: 12, drag: 0.07, vary: 0.5}
  explode_large:
    sound: explode_large
    shake: 3
    explosion: true
    particles:
      - {look: {image: fireball, size: 150, frames: 12}, ticks: 34, fade: false}
      - {look: {image: fireball, size: 90, frames: 12}, count: 3, ticks: 26, delay: 14, scatter: 50,
         vary: 0.3, fade: false}
      - {look: {image: flash, size: 190, tint: "#ffe2b0", glow: true}, ticks: 8, from_scale: 0.6}
      - {look: {image: ring, size: 230, tint: "#ffb860c0", glow: true}, ticks: 22, from_scale: 0.2}
      - {look: {image: spark, size: [8, 28], tint: "#ffd080", glow: true, turn: true},
         count: 14, ticks: 34, speed: 11, drag: 0.07, vary: 0.6}
      - {look: {turn: true, spin: 7}, debris: true, count: 5, ticks: 48, speed: 4.5, drag: 0.03,
         vary: 0.5, to_scale: 0.7}
  explode_phase:      # armour comes off all over the hull
    sound: phase
    shake: 1          # more, with the shower of medals, would pass the flash limit
    explosion: true
    particles:
      - {look: {image: fireball, size: 190, frames: 12}, ticks: 36, fade: false}
      - {look: {image: fireball, size: 110, frames: 12}, count: 9, ticks: 28, delay: 28,
         scatter: 120, vary: 0.35, fade: false}
      - {look: {image: flash, size: 300, tint: "#ffe2b0", glow: true}, ticks: 10, from_scale: 0.6}
      - {look: {image: ring, size: 480, tint: "#ffb860c0", glow: true}, ticks: 28, from_scale: 0.2}
      - {look: {image: spark, size: [9, 34], tint: "#ffd080", glow: true, turn: true},
         count: 16, ticks: 40, delay: 16, speed: 14, drag: 0.06, vary: 0.6}
      - {look: {turn: true, spin: 6}, debris: true, count: 6, ticks: 56, speed: 6, drag: 0.025,
         scatter: 60, vary: 0.4, from_scale: 0.7, to_scale: 0.4}
  explode_boss:
    sound: explode_boss
    shake: 4
    explosion: true
    particles:
      - {look: {image: fireball, size: 300, frames: 12}, ticks: 60, fade: false}
      - {look: {image: fireball, size: 140, frames: 12}, count: 16, ticks: 34, delay: 60,
         scatter: 150, vary: 0.4, fade: false}
      - {look: {image: flash, size: 380, tint: "#ffe2b0", glow: true}, ticks: 18, from_scale: 0.5}
      - {look: {image: glow, size: [1000, 60], tint: "#ffe8c8", glow: true}, ticks: 40,
         from_scale: 0.4}
      - {look: {image: ring, size: 520, tint: "#ffc880c0", glow: true}, count: 2, ticks: 44,
         delay: 24, from_scale: 0.1}
      - {look: {image: spark, size: [10, 36], tint: "#ffd080", glow: true, turn: true},
         count: 48, ticks: 60, delay: 30, speed: 14, drag: 0.04, vary: 0.6}
      - {look: {turn: true, spin: 3}, debris: true, count: 10, ticks: 100, speed: 4, drag: 0.015,
         scatter: 60, vary: 0.5, to_scale: 0.6}

  # The ship and its torpedoes.
  ship_struck:
    sound: ship_hit
    particles:
      - {look: {image: ring, size: 150, tint: "#ff6a5a", glow: true}, ticks: 10, to_scale: 0.2,
         fade: false}
  ship_death:
    sound: ship_death
    shake: 4
    explosion: true
    particles:
      - {look: {image: fireball, size: 150, frames: 12, tint: "#bfefff"}, ticks: 40, fade: false}
      - {look: {image: flash, size: 220, tint: "#bff4ff", glow: true}, ticks: 12, from_scale: 0.5}
      - {look: {image: ring, size: 380, tint: "#5fe9ff", glow: true}, ticks: 36, from_scale: 0.1}
      - {look: {image: spark, size: [8, 30], tint: "#9ff0ff", glow: true, turn: true},
         count: 28, ticks: 46, speed: 12, drag: 0.06, vary: 0.6}
  ship_arrival:
    sound: respawn
    particles:
      - {look: {image: ring, size: 260, tint: "#5fe9ff", glow: true}, ticks: 20, to_scale: 0.25}
  muzzle:
    particles:
      - {look: {image: muzzle, size: [26, 40], tint: "#9ff0ff", glow: true}, ticks: 3, speed: 7,
         heading: 180, spread: 0}
  trail:
    particles:
      - {look: {image: glow, size: [34, 56], tint: "#2f9dff40", glow: true}, ticks: 5, to_scale: 0.6}
  hit:
    sound: hit
    particles:
      - {look: {image: flash, size: 46, tint: "#a8f0ff", glow: true}, ticks: 5, from_scale: 0.6}
      - {look: {image: spark, size: [5, 14], tint: "#bff4ff", glow: true, turn: true},
         count: 2, ticks: 10, speed: 7, spread: 170, drag: 0.1, vary: 0.4}
  burst:
    sound: burst
    particles:
      - {look: {image: flash, size: 60, tint: "#a8c8ff", glow: true}, ticks: 6, from_scale: 0.6}
      - {look: {image: ring, size: 130, tint: "#7fb0ff90", glow: true}, ticks: 10, from_scale: 0.3}
  deflect:
    sound: deflect
    particles:
      - {look: {image: spark, size: [5, 16], tint: "#c0c8d8", glow: true, turn: true},
         count: 3, ticks: 9, speed: 9, spread: 200, vary: 0.4}
  caught:
    sound: hold
    particles:
      - {look: {image: ring, size: 70, tint: "#ffd080", glow: true}, ticks: 12, to_scale: 0.4}

  slug_hit:
    sound: hit
    particles:
      - {look: {image: flash, size: 70, tint: "#88b0ff", glow: true}, ticks: 6, from_scale: 0.6}
      - {look: {image: shock_ring, size: 80, tint: "#68a0ff", glow: true}, ticks: 9, from_scale: 0.3}
  arc:
    sound: arc
    particles:
      - {look: {image: flash, size: 50, tint: "#90ffff", glow: true}, ticks: 5, from_scale: 0.6}
  ricochet:
    sound: ricochet
    particles:
      - {look: {image: spark, size: [5, 18], tint: "#c8ff88", glow: true, turn: true},
         count: 4, ticks: 10, speed: 8, drag: 0.1, vary: 0.4}

  # Lodge and recall.
  lodge:
    sound: lodge
    particles:
      - {look: {image: shock_ring, size: 70, tint: "#bff4ff", glow: true}, ticks: 9, from_scale: 0.3}
  drilled:
    sound: drill
    particles:
      - {look: {image: spark, size: [4, 16], tint: "#d8f8ff", glow: true, turn: true},
         count: 4, ticks: 12, speed: 7, spread: 200, drag: 0.08, vary: 0.5}
  ripe:
    particles:
      - {look: {image: shock_ring, size: 110, tint: "#ffd75a", glow: true}, ticks: 12, from_scale: 0.4}
  torn:
    particles:
      - {look: {image: ripe_flare, size: 190, tint: "#fff0c0", glow: true}, ticks: 10, to_scale: 0.3}
      - {look: {image: spark, size: [6, 28], tint: "#ffe08a", glow: true, turn: true},
         count: 7, ticks: 20, speed: 11, drag: 0.08, vary: 0.5}
  pair_stolen:
    sound: steal
    shake: 2
    particles:
      - {look: {image: ring, size: 220, tint: "#ff6a3c", glow: true}, ticks: 18, to_scale: 0.1}
      - {look: {image: spark, size: [6, 28], tint: "#ffb070", glow: true, turn: true},
         count: 8, ticks: 16, speed: 7, drag: 0.1, vary: 0.4}
  pair_freed:
    like: torn
    sound: pair_freed
  mine_blast:
    sound: mine_blast
    shake: 2
    particles:
      - {look: {image: flash, size: 150, tint: "#70ffb0", glow: true}, ticks: 10, from_scale: 0.7}
      - {look: {image: shock_ring, size: 200, tint: "#40f090", glow: true}, ticks: 18, from_scale: 0.5}
      - {look: {image: spark, size: [6, 26], tint: "#a8ffd0", glow: true, turn: true},
         count: 10, ticks: 20, speed: 10, drag: 0.08, vary: 0.5}
  absorbed:
    sound: ward
    particles:
      - {look: {image: sparkle, size: 30, tint: "#ffe9a8", glow: true}, ticks: 12, to_scale: 0.3}
  recall_wake:
    particles:
      - {look: {image: glow, size: 76, tint: "#ffb83048", glow: true}, ticks: 18, to_scale: 0.4}
      - {look: {image: sparkle, size: 20, tint: "#fff0b0", glow: true}, ticks: 26, scatter: 24,
         speed: 0.6, vary: 0.5, to_scale: 0.3}
  recall_limp: {sound: recall_unripe}
  recall_partial:
    sound: recall
    particles:
      - {look: {image: shock_ring, size: 170, tint: "#ffd75aa0", glow: true}, ticks: 12, to_scale: 0.2}
  recall_full:        # a ring falls in on the ship with the pairs, then bursts as they land
    sound: recall_full
    shake: 3
    particles:
      - {look: {image: shock_ring, size: 620, tint: "#ffd75ab0", glow: true}, ticks: 16, to_scale: 0.1}
      - {look: {image: ripe_flare, size: [260, 150], tint: "#fff0c0", glow: true}, ticks: 8, to_scale: 0.4}
  recall_paid:
    particles:
      - {look: {image: shock_ring, size: 230, tint: "#ffd75a90", glow: true}, ticks: 16, from_scale: 0.2}
      - {look: {image: spark, size: [5, 30], tint: "#ffe9a8", glow: true, turn: true},
         count: 5, ticks: 16, speed: 13, drag: 0.08, scatter: 30, vary: 0.4}
  offer_take:
    sound: offer_take
    particles:
      - {look: {image: shock_ring, size: 140, tint: "#7fe8ff", glow: true}, ticks: 14, to_scale: 0.3}
  round_load:
    sound: round_load
    shake: 2
    particles:
      - {look: {image: shock_ring, size: 260, tint: "#ffd75a", glow: true}, ticks: 24, from_scale: 0.2}
      - {look: {image: sparkle, size: 30, tint: "#fff0b0", glow: true}, count: 12, ticks: 30,
         speed: 5, drag: 0.05, vary: 0.5}

  # The warp drive and pick-ups.
  drive_low: {sound: warp_low}
  warp_slip:
    sound: warp_lost
    particles:
      - {look: {image: ring, size: 220, tint: "#ff6a5a90", glow: true}, ticks: 20, to_scale: 0.2}
  overdrive_start:
    sound: overdrive
    shake: 3
    particles:
      - {look: {image: shock_ring, size: 700, tint: "#c9a8ff", glow: true}, ticks: 26, from_scale: 0.1}
      - {look: {image: spark, size: [8, 90], tint: "#e0ccff", glow: true, turn: true},
         count: 24, ticks: 22, speed: 22, scatter: 40, vary: 0.4}
  overdrive_end:
    sound: overdrive_end
    particles:
      - {look: {image: shock_ring, size: 300, tint: "#bd9cff90", glow: true}, ticks: 18, to_scale: 0.1}
  charged:
    sound: charge
    particles:
      - {look: {image: sparkle, size: 26, tint: "#c9a8ff", glow: true}, count: 3, ticks: 22,
         speed: 5, spread: 110, drag: 0.05, vary: 0.4}
  drive_ready:
    sound: warp_ready
    particles:
      - {look: {image: ring, size: 170, tint: "#bd9cff", glow: true}, ticks: 20, to_scale: 0.3}
  climb:
    sound: warp_up
    shake: 2
    particles:
      - {look: {image: ring, size: 420, tint: "#bd9cffc0", glow: true}, ticks: 26, from_scale: 0.1}
      - {look: {image: spark, size: [7, 70], tint: "#c9a8ff", glow: true, turn: true},
         count: 18, ticks: 22, speed: 20, scatter: 40, vary: 0.4}
  drop_out:
    sound: warp_drop
    shake: 4
    particles:
      - {look: {image: ring, size: 640, tint: "#8fd8ff", glow: true}, ticks: 26, from_scale: 0.1}
      - {look: {image: flash, size: 220, tint: "#bd9cff", glow: true}, ticks: 12, from_scale: 0.5}
  cancel:
    particles:
      - {look: {image: sparkle, size: 36, tint: "#ffe9a8", glow: true}, ticks: 26, speed: 1.5,
         heading: 180, spread: 40, vary: 0.3, to_scale: 0.4}
  pickup:
    sound: pickup
    particles:
      - {look: {image: ring, size: 120, tint: "#8dffa8", glow: true}, ticks: 16, from_scale: 0.2}
  extra_life: {like: pickup, sound: extra_life}

  # Enemies' guns and moves.
  shot:
    sound: enemy_shot
    particles:
      - {look: {image: glow, size: 44, tint: "#ff7ac0", glow: true}, ticks: 6}
  heavy_shot:
    sound: enemy_shot_heavy
    particles:
      - {look: {image: flash, size: 70, tint: "#ff9ad0", glow: true}, ticks: 8, from_scale: 0.5}
  reflect: {like: shot, sound: reflect}
  launch: {sound: launch}
  beam_warning: {sound: beam_warn}
  dive:
    sound: dive
    particles:
      - {look: {image: ring, size: 110, tint: "#ffbd5a", glow: true}, ticks: 18, to_scale: 0.3}
  boss_windup:
    sound: dive
    particles:
      - {look: {image: ring, size: 380, tint: "#ff8a5a", glow: true}, ticks: 36, to_scale: 0.3}
  boss_slam:
    sound: burst
    shake: 4
    particles:
      - {look: {image: ring, size: 420, tint: "#ffbd5a90", glow: true}, ticks: 20, from_scale: 0.3}
