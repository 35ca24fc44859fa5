about: At the top level a full drive buys overdrive. It doubles the pairs, and then costs a level.
mods: ../fixture-mod
data:
  warp:
    levels:
      - {charge: 100}
      - {charge: 100, start_charge: 20, leak: 0.5, overdrive: 60}
  stages: {test_first: {waves: {name: long, ticks: 900, spawns: {enemy: test_brick, at: [60, 100]}}}}
start: {waves: true, warp: 2, charge: 100}
inputs:
  - {at: 10, hold: warp}
  - {from: 11, hold: [fire, focus]}
expect:
  - {at: 9, overdrive: 0, charge: 96}
  - {at: 50, overdrives: 1, overdrive: 19..20, ship.lodged: 8, magazines.overdrive.in_use.count: 8}
  - {at: 75, overdrive: 0, warp: 1, ship.lodged: 8}
