about: Past the limit of work in a tick, the last gun holds its fire.
revision: 8
data:
  patterns:
    wasted: {bullet: orb, count: 128, layers: 8, spread: 20, heading: 180, offset: 300, jitter: 1, burst: 2, gap: 1}
    last: {bullet: orb, count: 3, spread: 40, jitter: 20, speed: 1, burst: 2, gap: 1}
  enemies:
    battery:
      like: brick
      guns: [&gun {pattern: wasted, first: 10, twin: true}, *gun, *gun, *gun, *gun, *gun, *gun, *gun,
             *gun, *gun, *gun, *gun, *gun, *gun, *gun, *gun]
    fort: {like: brick, parts: {enemy: battery, count: 5}}
    gunner: {like: brick, guns: {pattern: last, first: 10}}
start:
  place: [{enemy: fort, at: [270, 100]}, {enemy: gunner, at: [100, 100]}]
expect:
  - {at: 60, bullets.count: 0}
