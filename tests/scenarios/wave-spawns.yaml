about: A wave sends its enemies on time, and the next one follows when its time is up.
mods: ../fixture-mod
start: {waves: true}
expect:
  - {at: 10, enemies: []}
  - {at: 11, enemies: [{x: 100, y: 100}]}
  - {at: 51, enemies: [{x: 100}, {x: 150}, {x: 200}]}
  - {at: 99, wave: opening}
  - {at: 100, wave: breather}
