about: A bullet whose time is up next to the ship flies on, and splits once it is clear.
mods: ../fixture-mod
data:
  ship: {start: [270, 400]}
  bullets:
    subject: {like: test_pellet, ticks: 50, split: test_hover}
  patterns:
    volley: {bullet: subject, speed: 4}
start:
  place: {pattern: volley, at: [300, 200]}
expect:
  - {at: always, until: 69, bullets: [{name: subject}]}
  - {at: 75, bullets: [{name: test_pellet, y: 476}]}
