about: After a continue, the score can win its extra lives again.
mods: ../fixture-mod
data:
  scoring: {extra_lives: 100}
  pickups:
    subject: {look: {}, score: 100, speed: 1, radius: 40}
start:
  lives: 1
  place:
    - {enemy: test_brick, pickup: subject, at: [270, 640]}
    - {pickup: subject, at: [270, 250]}
inputs: {at: 300, hold: continue}
expect:
  - {at: 299, result: game_over, deaths: 2}
  - {at: 400, score: 100, lives: 2}
