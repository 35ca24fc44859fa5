about: Easy gives more lives, weaker enemies, and fewer and slower bullets.
mods: ../fixture-mod
difficulty: easy
data:
  patterns:
    subject: {like: test_shot, count: 8, spread: 360}
start:
  place: {enemy: test_brick, pattern: subject, at: [200, 200]}
expect: {at: 0, lives: 5, enemies.1.health: 500, bullets.count: 4, bullets.1.speed: 2}
