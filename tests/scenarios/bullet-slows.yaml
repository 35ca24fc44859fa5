about: A bullet slows no further than its least speed.
mods: ../fixture-mod
data:
  bullets:
    subject: {like: test_pellet, accelerate: -1, min_speed: 2}
  patterns:
    subject: {bullet: subject, speed: 4}
start:
  place: {pattern: subject, at: [100, 100]}
expect: {at: 10, bullets: [{speed: 2, y: 121}]}
