about: >
  Recall by the defaults of its keys: unripe, with a host that leaves the field, with the ship lost,
  and with no room for overdrive or for the ship's own pairs.
revision: 8
data:
  magazines: {bullets: 16278, medals: 8}
  recall: {enabled: true}
  warp: {levels: {charge: 30, overdrive: 50}}
  ships: {big: {title: Big, pairs: 6}}
  paths: {away: {legs: {speed: 2, heading: 90}}}
  patterns:
    still: {bullet: orb, speed: 0}
    shot: {bullet: orb, speed: 1}
ship: big
start:
  place:
    - {enemy: brick, at: [240, 400], path: away}
    - {pattern: still, at: [270, 500]}
    - {pattern: still, at: [300, 420]}
    - {pattern: shot, at: [270, 200]}
inputs:
  - {hold: fire}
  - {until: 200, hold: focus}
  - {from: 240, until: 250, hold: focus}
  - {from: 270, until: 275, hold: left}
  - {from: 280, until: 420, hold: focus}
  - {from: 290, until: 302, hold: right}
ticks: 600
expect:
  - {at: 200, ship.ripe: 4}
  - {medals: 1..}
