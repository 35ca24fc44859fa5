about: The defaults of the keys that no other golden depends on to the last digit.
data:
  bullets:
    brake: {like: orb, accelerate: -0.1}
    lighthouse: {like: orb, beam: true, turn: 0.01, warning: 600, ticks: 7200}
  patterns:
    brake: {bullet: brake, count: 2}
    lighthouse: {bullet: lighthouse, heading: 100}
  pickups: {coin: {look: {image: pickup_charge}, score: 1, speed: 4}}
  enemies: {well: {like: target, pull: 1}}
  bosses: {idle: {title: Idle, at: 100, phases: [{name: one, enemy: brick}, {name: two, enemy: brick}]}}
  stages: {only: {boss: idle}}
start:
  place:
    - {pattern: brake, at: 50}
    - {pattern: lighthouse, at: 200}
    - {pickup: coin, at: [310, 600]}
    - {pickup: coin, at: [310.0625, 600]}
    - {enemy: well, at: [110, 308]}
    - {enemy: well, at: [430.0625, 408]}
inputs: {at: 40, hold: fire}
expect:
  - {at: 60, score: 1, bullets.1.speed: 0, torpedoes.1.x: ..256.9}
  - {at: 9060, wave: two}
