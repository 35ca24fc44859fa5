about: The drive does not leak in a rest.
mods: ../fixture-mod
data:
  warp:
    levels:
      - {charge: 100}
      - {charge: 100, start_charge: 20, leak: 0.5, overdrive: 60}
  stages: {test_first: {waves: {name: long, ticks: 900, rest: true, spawns: {enemy: test_brick, at: [60, 100]}}}}
start: {waves: true, warp: 2, charge: 50}
expect: {at: 200, warp: 2, charge: 50}
