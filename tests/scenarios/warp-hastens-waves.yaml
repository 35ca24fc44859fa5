about: Warp makes waves come sooner.
mods: ../fixture-mod
start: {waves: true, warp: 2}
expect:
  - {at: 49, wave: opening}
  - {at: 50, wave: breather}
