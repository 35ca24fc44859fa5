# A whole game with no pictures or sounds, for tests that load one thousands of times.
tick_rate: 60
magazines: {stars: 8, torpedoes: 8, explosions: 8, enemies: 16, bullets: 32, pickups: 2, sparks: 8}
start: {lives: 1}
ship: {speed: 6, focus_speed: 3, radius: 3, margin: 16, ram: 1, sanctuary: 0, start: [270, 640],
       grace: 2, respawn: 10, safe: 10, hit_stop: 2, look: {}, second_look: {}}
torpedo: {speed: 20, radius: 5, spacing: 26, ticks: 90, tether: true, cooldown: 4, warhead: plain,
          notes: none}
warp: {levels: [{}, {}], close: 500, hit_charge: 1, drop_radius: 300, drop_safe: 60, jump_rush: 9}
scoring: {chain_ticks: 90, chain_points: 5, chain_limit: 99, bullet_points: 5, second_points: 5,
          clear_points: 100, flawless_points: 100}
pacing: {hurry: 10, warning: 10, phase_stop: 2, results: 10, jump: 10}
stars: {look: {}, centre: 270, rate: 1, speed: 0.1, stretch: 1, colours: "#ffffff"}
theme: {font: none, icon: none, logo: none, title_sky: none, panel_left: none, panel_right: none,
        card: none, dialog: none, highlight: none, slot_full: none, slot_empty: none,
        warp_full: none, warp_empty: none, warning: none, circle: none, glow: none,
        text: &white "#ffffff", dim: *white, accent: *white, warp: *white, enemy: *white,
        danger: *white, shade: "#000000"}

effects: {pop: {particles: {count: 3}}}
warheads: {plain: {title: Plain, look: {}}}
bullets: {pellet: {look: {}}}
patterns: {aimed: {bullet: pellet, aim: true, speed: 8, effect: pop}}
enemies: {gunner: {look: {}, ticks: 150, guns: {pattern: aimed, first: 90}, explosion: pop}}
bosses: {chief: {title: Chief, at: 270, phases: {name: duel, enemy: gunner, ticks: 40}}}
stages:
  calm: {title: Calm, waves: {name: calm, ticks: 20}}
  fight:
    title: Fight
    waves: [{name: first, ticks: 20}, {name: second, ticks: 60, spawns: {enemy: gunner, at: 270}}]
    boss: chief
modes:
  campaign: {title: Campaign, stages: [calm, fight], continues: 1}
  endless: {title: Endless, stages: fight, loop: true}
