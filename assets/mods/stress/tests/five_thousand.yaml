about: There are 5,000 bullets from the fourth second to the last, and the ship lives.
mods: [..]
mode: stress
ticks: 3600
expect:
  - {at: 210, bullets.count: 5000..5025}
  - {at: 1800, bullets.count: 5000..5025}
  - {at: 3599, bullets.count: 5000..5025, magazines.bullets.refused: 0, lives: 3}
  - {at: 3600, result: cleared}
