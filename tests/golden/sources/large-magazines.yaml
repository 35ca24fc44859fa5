about: Over 4,096 bullets at once, forty kills by one burst, and more than 64 untethered torpedoes out.
invincible: true
data:
  magazines: {bullets: 4500, torpedoes: 70}
  torpedo: {tether: false, cooldown: 1, speed: 4}
  warheads: {plain: {burst: 400}}
  bullets: {orb: {ticks: 70}}
  patterns: {flood: {bullet: orb, count: 128, spread: 360, layers: 8, speed: 0.1, speed_step: 0.1, burst: 5, gap: 1}}
  enemies:
    mite: {like: target, health: 1}
    swarm: {like: brick, parts: [{enemy: mite, count: 20, at: [0, 60]}, {enemy: mite, count: 20, at: [0, 90]}]}
    fountain: {like: brick, guns: {pattern: flood, first: 50}}
    edge: {like: brick, hit_box: 4}
start:
  waves: false
  place: [{enemy: swarm, at: [270, 200]}, {enemy: fountain, at: 100}, {enemy: edge, at: [250, 440]}]
inputs: {hold: fire}
ticks: 180
expect:
  - {at: 60, bullets.count: 4500, kills: 40}
  - {at: eventually, torpedoes.count: 65..}
