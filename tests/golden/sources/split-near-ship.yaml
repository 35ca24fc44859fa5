about: >-
  A bullet that splits near the ship or off the field vanishes. One that splits further away
  loses only the shots that its offset puts near the ship.
data:
  bullets: {shell: {like: orb, ticks: 50, split: shards}}
  patterns:
    shell: {bullet: shell, speed: 4}
    shards: {bullet: orb, count: 4, spread: 360, offset: 50, speed: 0.5}
start:
  place:
    - {pattern: shell, at: [300, 400]}
    - {pattern: shell, at: [100, 530]}
    - {pattern: shell, at: [380, 440]}
expect:
  - {at: 50, bullets.count: 3}
  - {at: 60, bullets.count: 3, bullets.1.x: 380, bullets.2.y: 640}
