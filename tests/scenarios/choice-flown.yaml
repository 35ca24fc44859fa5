about: After a boss, a ship flies into a card and waits over a slot to load that round.
mods: ../fixture-mod
data:
  modes: {campaign: {offers: [cutter, slug, mine]}}
  warheads: {cutter: {power: [2, 1]}, slug: {power: [1, 3]}, mine: {power: 1}}
  bosses: {test_boss: {phases: {name: only-phase, enemy: test_dummy, ticks: 300}}}
wave: only-phase
start: {waves: true}
inputs:
  - {until: 40, hold: fire}
  - {from: 100, until: 159, hold: up}
  - {from: 160, until: 184, hold: left}
  - {from: 185, until: 218, hold: down}
expect:
  - {at: 100, act: choice, offers: [cutter, slug, mine]}
  - {at: 250, ship: {rounds: [cutter, photon, photon, photon], power.1: 2.5}}
  - {at: 320, stage: 2, ship.rounds.1: cutter}
