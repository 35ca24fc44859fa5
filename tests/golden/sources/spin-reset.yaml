about: With spin_reset, each firing sweeps the same arc.
revision: 8
data:
  patterns:
    sweep: {bullet: orb, spin: 10, burst: 3, gap: 2, speed: 1, spin_reset: true}
    single: {bullet: orb, spin: 25, speed: 1}
  enemies:
    sweeper: {like: brick, guns: {pattern: sweep, first: 1, every: 40}}
    spinner: {like: brick, guns: {pattern: single, first: 50, every: 20}}
start:
  place: [{enemy: sweeper, at: [100, 100]}, {enemy: spinner, at: [400, 100]}]
ticks: 120
expect:
  - {at: 48, bullets.1.x: 100, bullets.4.x: 100}
