# The data beneath every scenario here, except those named stock-*. It is not a scenario.
tick_rate: 60
magazines: {stars: 4, torpedoes: 8, explosions: 4, enemies: 64, bullets: 256, pickups: 8, sparks: 8}
ship:
  speed: 6.5
  focus_speed: 3
  radius: 3
  margin: 16
  ram: 0.6
  sanctuary: 80
  start: [270, 640]
  grace: 6
  respawn: 20
  safe: 40
  hit_stop: 4
  look: {image: ship, size: 72}
  second_look: {image: ship2, size: 72}
torpedo:
  {speed: 20, radius: 5, spacing: 26, ticks: 90, tether: true, cooldown: [4, 5, 7], warhead: plain,
   notes: torpedo}
warp:
  levels: [{charge: 30}, {tempo: 1.3, bullet_speed: 1.1}, {charge: 50, tempo: 1.7, bullet_speed: 1.3}]
  close: 160
  hit_charge: 1
  drop_radius: 300
  drop_safe: 25
  jump_rush: 4
scoring:
  {chain_ticks: 45, chain_points: 7, chain_limit: 20, bullet_points: 11, second_points: 503,
   clear_points: 10007, flawless_points: 15013}
pacing: {hurry: 12, warning: 14, phase_stop: 5, results: 16, jump: 9}
difficulties:
  easy: {bullet_speed: 0.8, reload: 1.5, density: 0.6, health: 0.4, extra_lives: 2}
  hard: {bullet_speed: 1.25, reload: 0.7, density: 1.4, health: 1.6}
stars: {look: {image: star, size: 8}, centre: 270, rate: 0.1, speed: 0.05, stretch: 4, colours: "#ffffff"}
theme:
  {font: font, icon: icon, logo: logo, title_sky: title_sky, panel_left: panel_left,
   panel_right: panel_right, card: card, dialog: dialog, highlight: highlight, slot_full: slot_full,
   slot_empty: slot_empty, warp_full: warp_full, warp_empty: warp_empty, warning: warning,
   circle: circle, glow: glow, text: "#eaf4ff", dim: "#8fa3c4", accent: "#5fe9ff", warp: "#bd9cff",
   enemy: "#ffbd5a", danger: "#ff6a5a", shade: "#03050c"}
warheads: {plain: {title: Plain, look: {image: torpedo}}}
bullets: {orb: {look: {image: bullet_orb, size: 16}}}
enemies: {target: {look: {image: dart}}, brick: {like: target, health: 1000}}
stages: {only: {title: Golden, waves: {name: empty, ticks: 7200, rest: true}}}
modes: {campaign: {title: Golden, stages: only}}
