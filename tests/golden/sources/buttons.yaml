about: >-
  Taps made in a hit-stop count after it, dropping out saves a ship that was hit and never shortens
  its safety, a held button drops once, and focus is never faster than the ship.
data:
  ship: {speed: 2, safe: 150}
  patterns: {shot: {bullet: orb, aim: true, speed: 10}}
  enemies:
    heavy: {like: target, hit_stop: 20, charge: 30}
    sniper: {like: brick, guns: [{pattern: shot, first: 70}, {pattern: shot, first: 130}, {pattern: shot, first: 200}]}
start:
  waves: false
  warp: 2
  charge: 80
  place: [{enemy: heavy, at: [270, 540]}, {enemy: sniper, at: [100, 340]}]
inputs:
  - {at: 1, hold: fire}
  - {at: 10, hold: [fire, warp]}
  - {from: 40, until: 50, hold: [focus, left]}
  - {from: 119, until: 135, hold: drop}
  - {at: 230, hold: drop}
  - {at: 250, hold: drop}
  - {from: 260, until: 262, hold: warp}
expect:
  - {at: 30, warp: 3, torpedoes.count: 2}
  - {at: 60, ship.x: 248}
  - {at: 150, warp: 2, deaths: 0}
  - {at: 300, deaths: 1, warp: 1, ship.safe: 50..}
