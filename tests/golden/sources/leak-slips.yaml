about: A drive that gets no charge leaks down through every level. A round with no `power` has 1.
revision: 8
rounds: plain
data:
  warp: {levels: [{charge: 30}, {start_charge: 25, leak: 0.3}, {charge: 50, leak: 0.45}]}
  stages: {only: {waves: {name: long, ticks: 900, rest: false, spawns: {enemy: brick, at: [270, 100]}}}}
start: {warp: 3, charge: 50}
inputs: {hold: fire}
expect:
  - {at: 120, warp: 2}
  - {at: 240, warp: 1}
