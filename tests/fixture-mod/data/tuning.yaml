# Pins the numbers that tests count on, so that retuning the game breaks none of them.
# The ship and its torpedoes keep the game's own numbers.
tick_rate: 60
magazines: {stars: 256, torpedoes: 8, explosions: 384, enemies: 128, bullets: 1024, pickups: 16}
start: {lives: 3, warp: 1, charge: 0, waves: false}

warp:
  levels:
    - {charge: 100}
    - {charge: 200, tempo: 2, bullet_speed: 1.5, rush: 2}
    - {charge: 300, tempo: 2, bullet_speed: 2, rush: 6}
  close: 160
  hit_charge: 1
  drop_radius: 300
  drop_safe: 60

recall:
  {reach: 300, fan: 0, ripen: 40, drill: 1, drill_ticks: 20, tear: 6, cut: 3, speed: 20, sweep: 25,
   medal_points: 100, multipliers: [1, 2, 4, 8], hit_stop: 0}
choice: {ticks: 300, dock_ticks: 20, mark_gain: 0.25}

scoring:
  chain_ticks: 90
  chain_points: 5
  chain_limit: 99
  bullet_points: 50
  second_points: 500
  clear_points: 10000
  flawless_points: 15000
  extra_lives: []

pacing: {hurry: 30, warning: 20, phase_stop: 8, results: 40, jump: 20}

difficulties:
  easy: {bullet_speed: 0.5, reload: 2, density: 0.5, health: 0.5, extra_lives: 2, score: 1}
  normal: {bullet_speed: 1, reload: 1, density: 1, health: 1, extra_lives: 0}
  hard: {bullet_speed: 1.5, reload: 0.5, density: 1.5, health: 2, extra_lives: 0, score: 1}
