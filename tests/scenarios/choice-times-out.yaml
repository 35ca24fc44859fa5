about: If nobody chooses, the slot that gains most power is loaded.
mods: ../fixture-mod
data:
  modes: {campaign: {offers: [cutter, slug, mine]}}
  warheads: {cutter: {power: [2, 1]}, slug: {power: [1, 3]}, mine: {power: 1}}
  bosses: {test_boss: {phases: {name: only-phase, enemy: test_dummy, ticks: 300}}}
wave: only-phase
start: {waves: true}
inputs: {until: 40, hold: fire}
expect:
  - {at: 300, act: choice, ship.rounds.4: photon}
  - {at: 420, ship: {rounds: [photon, photon, photon, slug], power.4: 3.75}}
