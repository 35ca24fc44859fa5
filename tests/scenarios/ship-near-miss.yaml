about: A bullet that passes outside the ship's small hit radius is harmless.
mods: ../fixture-mod
start:
  place: {pattern: test_shot, at: [277.5, 500]}
expect:
  - {at: 35, bullets.1.y: 640}
  - {at: 100, lives: 3, bullets: []}
