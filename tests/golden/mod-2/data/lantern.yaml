format: 1
bullets:
  lantern_ember: {look: {image: lantern, tag: lit, size: 12}, radius: 3}
bulletml: {plain: lantern_ember, steered: lantern_ember}
warheads:
  wick: {title: Wick, look: {image: lantern, size: 12}, damage: 5, power: [1, 2]}
enemies:
  lantern:
    look: {image: lantern, size: 40, recolour: "#ff8800"}
    hit_box: 40
    health: 30
    score: 777
    script:
      - {move_to: [270, 200], over: 20, wait: 20}
      - {call: lantern_ring}
stages:
  lantern_hall:
    title: Lantern Hall
    waves:
      - {name: lighting, ticks: 600, spawns: {enemy: lantern, at: [270, 100]}}
modes:
  lantern:
    kind: mission
    title: Lantern
    stages: lantern_hall
    start: {rounds: [wick], invincible: true}
    goal: {count: kills, race: 1, bronze: 600, silver: 500, gold: 400}
