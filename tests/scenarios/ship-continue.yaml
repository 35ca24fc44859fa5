about: A continue gives the lives back and takes the score, as often as the mode allows.
mods: ../fixture-mod
data:
  pickups:
    subject: {look: {}, score: 700}
start:
  lives: 1
  place: {enemy: test_brick, pickup: subject, at: [270, 640]}
inputs:
  - {at: 30, hold: continue}
  - {at: 300, hold: continue}
expect:
  - {at: 29, result: game_over, score: 700}
  - {at: 30, result: playing, score: 0, lives: 1, continues: 1, ship.safe: 179..180}
  - {at: always, from: 299, until: 310, result: game_over, continues: 1}
