about: Above warp 1 the drive leaks in a fight. With no charge left, a level is lost.
mods: ../fixture-mod
data:
  warp:
    levels:
      - {charge: 100}
      - {charge: 100, start_charge: 20, leak: 0.5, overdrive: 60}
  stages: {test_first: {waves: {name: long, ticks: 900, spawns: {enemy: test_brick, at: [60, 100]}}}}
start: {waves: true, charge: 100}
inputs: {at: 1, hold: warp}
expect:
  - {at: 21, warp: 2, charge: 10}
  - {at: 50, warp: 1, charge: 0}
