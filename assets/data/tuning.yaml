# The ship, its weapon and the rules. docs/data-reference.md explains every key.
# Lengths are in field pixels (the field is 540 x 720), and times are in ticks.
format: 1
tick_rate: 60

magazines:            # channels in each
  stars: 256
  torpedoes: 8        # pair mode, so an even number
  explosions: 384
  enemies: 128
  bullets: 1024
  pickups: 16
  sparks: 256

start:
  lives: 3

ship:
  speed: 6.5          # field pixels a tick
  focus_speed: 3
  radius: 3
  margin: 16
  ram: 0.6
  sanctuary: 80       # nothing fires from nearer than this
  start: [270, 640]
  grace: 10           # time to drop out of warp after a hit
  respawn: 50
  safe: 180
  hit_stop: 8
  look: {image: ship, size: 72}
  second_look: {image: ship2, size: 72}
  flame: {image: flame, size: [24, 48], glow: true}
  hit_point: {image: hit_point, size: 16}
  focus_ring: {image: focus_ring, size: 64, spin: 3}
  bubble: {image: bubble, size: 84, tint: "#7fe8ff", glow: true}
  struck: ship_struck
  death: ship_death
  arrival: ship_arrival

torpedo:
  speed: 20
  radius: 5
  spacing: 26
  ticks: 90
  tether: true
  cooldown: [4, 5, 7, 9]   # with 1, 2, 3 and 4 pairs out
  warhead: photon
  tether_look: {image: tether, size: [32, 12], glow: true}
  notes: [torpedo, torpedo_2, torpedo_3, torpedo_4]
  muzzle: muzzle
  trail: trail
  deflect: deflect
  caught: caught

warp:
  levels:
    - {charge: 100, tempo: 1, bullet_speed: 1, rush: 1}
    - {charge: 160, tempo: 1.15, bullet_speed: 1.08, rush: 2}
    - {charge: 240, tempo: 1.3, bullet_speed: 1.16, rush: 3.6}
    - {tempo: 1.45, bullet_speed: 1.24, rush: 6.5}
  close: 160
  hit_charge: 1
  drop_radius: 300
  drop_safe: 60
  jump_rush: 13
  charged: charged
  ready: drive_ready
  climb: climb
  drop: drop_out
  cancel: cancel

scoring:
  chain_ticks: 90
  chain_points: 5
  chain_limit: 99
  bullet_points: 50
  second_points: 500
  clear_points: 10000
  flawless_points: 15000
  extra_lives: [200000, 1000000, 2500000]
  lapse_sound: chain_lapse
  extra_life_sound: extra_life

pacing:
  hurry: 30
  warning: 170
  phase_stop: 8
  results: 320
  jump: 130
  warning_sound: warning
  clear_sound: stage_clear
  jump_sound: jump
  game_over_sound: game_over

difficulties:
  easy: {bullet_speed: 0.8, reload: 1.5, density: 0.6, health: 0.8, extra_lives: 2}
  normal: {}
  hard: {bullet_speed: 1.25, reload: 0.7, density: 1.4, health: 1.1}
