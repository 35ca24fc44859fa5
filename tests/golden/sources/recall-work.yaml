about: Past the limit of work in a tick, pairs neither steer, hit, arc nor cut.
revision: 8
players: 2
data:
  recall: {enabled: true, ripen: 5, drill_ticks: 1, fan: 0}
  warheads: {plain: {arc: 200, seek: 2}}
  patterns:
    wasted: {bullet: orb, count: 128, layers: 8, spread: 20, heading: 180, offset: 300, burst: 12, gap: 1}
  enemies:
    battery:
      like: brick
      guns: [&gun {pattern: wasted, first: 20, twin: true}, *gun, *gun, *gun, *gun, *gun, *gun, *gun,
             *gun, *gun, *gun, *gun, *gun, *gun, *gun, *gun]
    fort: {like: brick, parts: {enemy: battery, count: 5}}
start:
  place:
    - {enemy: fort, at: [270, 100]}
    - {enemy: brick, at: [210, 450]}
    - {enemy: brick, at: [330, 450]}
inputs:
  - {hold: fire}
  - {until: 24, hold: focus}
  - {player: 2, hold: fire}
expect:
  - {at: 60, recalls: 1}
