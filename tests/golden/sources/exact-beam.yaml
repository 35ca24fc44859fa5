about: A beam is 900 pixels long, so it touches the first ship and just misses the second.
players: 2
data:
  bullets: {ray: {like: orb, beam: true, radius: 0, warning: 20}}
  patterns: {ray: {bullet: ray}}
  paths: {rise: {legs: [{ticks: 1}, {ticks: 10, speed: 30, heading: 180}, {speed: 0}]}}
  enemies: {lamp: {like: brick, hit_box: 300, path: rise, guns: {pattern: ray, first: 0}}}
start:
  waves: false
  place: [{enemy: lamp, at: [210, 37]}, {enemy: lamp, at: [330, 36]}]
ticks: 60
expect:
  - {at: 35, ship.alive: false, ship2.alive: true}
