# The Quarry, stage 2: a mining rig that fights with its tools, and with its weight.
bosses:
  quarry:
    title: The Quarry
    music: boss
    at: [270, -120]
    phases:
      - {name: quarry-drills, enemy: quarry_1, ticks: 2700}
      - {name: quarry-pile-driver, enemy: quarry_2, ticks: 2700}
      - {name: quarry-meltdown, enemy: quarry_3, ticks: 2700}

enemies:
  quarry_1:           # shut until both drills are gone; it spits rocks meanwhile
    look: {image: quarry_2, size: [240, 220]}
    shielded_image: quarry_1
    hit_box: [140, 150]
    health: 170
    score: 15000
    charge: 60
    path: quarry_patrol
    guarded: true
    parts:
      - {enemy: quarry_drill, at: [-96, 40]}
      - {enemy: quarry_drill, at: [96, 40]}
    guns:
      - {pattern: quarry_spit, at: [0, 70], first: 120, every: 170}
      - {pattern: quarry_dust, first: 170, every: 85}
    explosion: explode_phase
  quarry_drill:
    look: {image: quarry_drill, size: [64, 128]}
    hit_box: [56, 116]
    health: 90
    score: 4000
    charge: 30
    hit_stop: 3
    guns: {pattern: quarry_swarf, at: [0, 59], first: 110, every: 130}
    explosion: explode_large
  quarry_2:           # lines up, flashes, and slams down
    like: quarry_1
    shielded_image: none
    health: 360
    path: quarry_slam
    guarded: false
    parts: []
    guns:
      - {pattern: quarry_shock, first: 235}
      - {pattern: lay_mine, at: [100, 0], twin: true, first: 70, every: 130, from: normal}
      - {pattern: aimed_lances, at: [0, 70], first: 100, every: 90}
  quarry_3:           # a furnace that throws slag
    like: quarry_2
    look: {image: quarry_3}
    health: 380
    score: 30000
    path: quarry_patrol
    guns:
      - {pattern: quarry_furnace, first: 90, every: 1}
      - {pattern: quarry_slag, at: [0, 70], first: 130, every: 150}
      - {pattern: shell, at: [100, 0], twin: true, first: 200, every: 300, from: normal}
    explosion: explode_boss

paths:
  quarry_patrol:
    legs:
      - {ticks: 90, to: [270, 150], shielded: true}
      - {sway: 80, sway_ticks: 480}
  quarry_slam:        # 270 ticks a round, which quarry_shock keeps time with
    legs:
      - {ticks: 60, to: [270, 130], shielded: true}
      - {ticks: 90, track: 1.6}
      - {ticks: 40, speed: -1.2, to_speed: 0, effect: boss_windup}
      - {ticks: 45, speed: 10, to_speed: 0}
      - {ticks: 25, effect: boss_slam}
      - {ticks: 70, to: [270, 130]}
    repeat_from: 2

patterns:
  quarry_spit: {enemy: loose_rock, aim: true, speed: 2.4, effect: launch}
  quarry_slag: {enemy: pebble, count: 5, spread: 110, speed: 2.4, jitter: 8, effect: launch}
  quarry_dust: {like: ring, bullet: ember, count: 18, speed: 5, spin: 10, offset: 50}
  quarry_swarf: {bullet: needle, aim: true, jitter: 13, speed: 3.6, burst: 7, gap: 4, effect: shot}
  quarry_shock: {bullet: ember, count: 26, spread: 360, speed: 4.5, layers: 2, speed_step: 1.3,
                 spin: 7, offset: 40, burst: 8, gap: 270, effect: heavy_shot}
  quarry_furnace: {bullet: star, count: 5, spread: 360, spin: 8.5, speed: 2.6, offset: 36, gap: 9}
