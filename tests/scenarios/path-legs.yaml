about: Legs are flown in turn, a glide ends on its point, and a path can repeat.
mods: ../fixture-mod
data:
  paths:
    subject:
      legs:
        - {ticks: 10, to: [200, 200]}
        - {ticks: 10, heading: 90, speed: 3}
        - {ticks: 4, heading: 0, speed: 4, to_speed: 0}
      repeat_from: 2
start:
  place: {enemy: test_dummy, at: [100, 100], path: subject}
expect:
  - {at: 5, enemies.1: {x: 150, y: 150}}
  - {at: 10, enemies.1: {x: 200, y: 200}}
  - {at: 20, enemies.1: {x: 230, y: 200}}
  - {at: 24, enemies.1: {x: 230, y: 206, speed: 0}}
  - {at: 38, enemies.1: {x: 260, y: 212}}
