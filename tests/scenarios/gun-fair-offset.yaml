about: A pattern's offset cannot put a bullet within 80 pixels of the ship.
mods: ../fixture-mod
data:
  patterns:
    subject: {like: test_hover, count: 2, spread: 360, offset: 100}
start:
  place: {pattern: subject, at: [270, 540]}
expect: {at: 0, bullets: [{y: 440}]}
