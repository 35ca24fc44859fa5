about: Each slot fires its own round, at the power that it has there. A plain slot fires the ship's.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, power: [2, 0.5]}
rounds: [subject, subject]
start:
  place: {enemy: test_brick, at: [270, 100]}
inputs: {until: 12, hold: fire}
expect:
  - {at: 0, ship: {rounds: [subject, subject, photon, photon], power: [2, 1.5, 1, 1]}}
  - {at: 12, torpedoes.3.name: subject, torpedoes.5.name: photon}
  - {at: 60, enemies.1.health: 991}
