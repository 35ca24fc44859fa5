about: An enemy leaves its drop where it dies, and a missed one gives its channel back.
mods: ../fixture-mod
data:
  pickups:
    subject: {look: {}, score: 500, speed: 4, radius: 1}
  enemies:
    subject: {like: test_dummy, drop: subject}
start:
  place: {enemy: subject, at: [290, 500]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 8, pickups: [{x: 290, y: 504}]}
  - {at: 80, magazines.pickups.in_use: [], score: 100}
