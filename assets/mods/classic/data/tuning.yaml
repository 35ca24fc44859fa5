# The small magazines, and the rules retuned for a tick of 40 ms.
tick_rate: 25

magazines:
  stars: 5            # channels 3 to 7
  torpedoes: 4
  explosions: 4
  enemies: 24
  bullets: 96
  sparks: 32
  medals: 0

# Five stars look like many if each is gone in a third of a second.
stars:
  look: {size: [34, 44]}
  centre: [270, 300]
  rate: 2
  speed: 0.3
  stretch: 4
  colours: ["#ffffff", "#cfe0ff", "#ffffff", "#e0d4ff"]

ship:
  speed: 14
  focus_speed: 6
  grace: 5
  respawn: 22
  safe: 75
  hit_stop: 3
  focus_ring: {spin: 7}

torpedo:
  speed: 48
  radius: 8
  ticks: 36
  tether: false
  cooldown: [2, 4]
  trail: none

recall: {enabled: false}

difficulties:
  easy: {score: 1}
  hard: {score: 1}

warp:
  levels:
    - {charge: 80, rush: 1}
    - {charge: 120, tempo: 1.15, bullet_speed: 1.08, rush: 1.25}
    - {charge: 180, tempo: 1.3, bullet_speed: 1.16, rush: 1.55}
    - {tempo: 1.45, bullet_speed: 1.24, rush: 2}
  drop_safe: 25
  jump_rush: 2.4

scoring:
  chain_ticks: 45
  extra_lives: [100000, 400000]

pacing: {hurry: 12, warning: 70, phase_stop: 3, results: 110, jump: 55}
