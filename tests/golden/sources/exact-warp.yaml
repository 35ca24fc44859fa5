about: A ship that has spent its last resort can still drop from warp 2, and none climbs past the top level.
data:
  pickups: {cell: {look: {image: pickup_charge}, charge: 500, speed: 5}}
start:
  waves: false
  place: [{pickup: cell, at: [270, 500]}, {pickup: cell, at: [270, 250]}, {pickup: cell, at: [270, 150]}, {pickup: cell, at: [270, 50]}]
inputs: [{at: 1, hold: drop}, {hold: warp}, {at: 40, hold: drop}]
expect:
  - {at: 39, warp: 2}
  - {at: 40, warp: 1}
  - {at: 120, warp: 3, charge: 50}
