about: Lives, warp, charge and the ships' places are held to their limits, at the start and later.
players: 2
data:
  ship: {start: [500, 720]}
  scoring: {extra_lives: [500, 1000, 1001, 400]}
  pickups: {life: {look: {image: pickup_life}, lives: 9}, coin: {look: {image: pickup_charge}, score: 500, speed: 4}}
  patterns: {slow: {bullet: orb, speed: 3}}
start:
  lives: 60
  warp: 8
  charge: 900
  waves: false
  place:
    - {pickup: life, at: [440, 550]}
    - {pickup: coin, at: [440, 100]}
    - {pattern: slow, at: [440, 20]}
    - {pickup: coin, at: [-500, -500]}
expect:
  - {at: 0, lives: 99, warp: 3, charge: 50, ship2.x: 524}
  - {at: 150, lives: 99, score: 1500}
  - {at: 240, lives: 98, warp: 1}
