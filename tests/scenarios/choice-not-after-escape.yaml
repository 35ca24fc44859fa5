about: A boss that escapes offers nothing.
mods: ../fixture-mod
data:
  modes: {campaign: {offers: [cutter, slug, mine]}}
  warheads: {cutter: {power: [2, 1]}, slug: {power: [1, 3]}, mine: {power: 1}}
  bosses: {test_boss: {phases: {name: only-phase, enemy: test_dummy, ticks: 300}}}
wave: only-phase
start: {waves: true}
expect:
  - {at: never, act: choice}
  - {at: 420, stage: 2}
