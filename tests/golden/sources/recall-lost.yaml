about: Ships are lost with pairs lodged, and with pairs on their way home.
revision: 8
players: 2
data:
  magazines: {medals: 8}
  recall: {enabled: true, speed: 1, sweep: 10}
  patterns:
    shot: {bullet: orb, speed: 4}
    still: {bullet: orb, speed: 0}
start:
  place:
    - {pattern: shot, at: [210, 200]}
    - {pattern: shot, at: [330, 200]}
    - {pattern: still, at: [238, 330]}
inputs:
  - {until: 30, hold: fire}
  - {until: 105, hold: focus}
  - {player: 2, until: 30, hold: fire}
  - {player: 2, hold: focus}
ticks: 240
expect:
  - {deaths: 2, medals: 0, torpedoes: []}
