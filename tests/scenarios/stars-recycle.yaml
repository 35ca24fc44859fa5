about: Stars give their channels back offstage, so five look like an endless supply.
mods: ../fixture-mod
data:
  magazines: {stars: 5}
  stars: {rate: 1, speed: 0.1}
expect:
  - {at: 600, magazines.stars: {first: 3, final: 7, taken: 40.., refused: 1..}}
