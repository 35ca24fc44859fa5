about: A mirror fires back at each hit.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_brick, reflect: test_shot}
start:
  place: {enemy: subject, at: [270, 500]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 7, bullets: []}
  - {at: 8, bullets: [{x: 270, y: 524}]}
