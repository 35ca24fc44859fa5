about: One player takes a card and loads no slot, and the other takes none. The time runs out.
revision: 8
players: 2
wave: fight
data:
  choice: {ticks: 100, mark_gain: 0.3}
  warheads:
    front: {title: Front, look: {}, power: [2, 1]}
    back: {title: Back, look: {}, power: [1, 1, 3]}
  bosses: {boss: {title: Boss, at: [210, 500], phases: {name: fight, enemy: target, ticks: 600}}}
  stages: {only: {boss: boss}}
  modes: {campaign: {loop: true, offers: [front, back]}}
inputs:
  - {hold: fire}
  - {from: 30, until: 90, hold: up}
ticks: 360
expect:
  - {ship.rounds.1: front, ship2.rounds.4: back}
