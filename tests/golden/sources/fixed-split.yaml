about: A bullet that would split near the ship flies on until it is clear.
revision: 8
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
  - {at: 60, bullets.count: 4, bullets.1.name: shell}
  - {at: 120, bullets.count: 4..}
