about: A seeking warhead turns toward an enemy, at its usual speed.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, seek: 5}
  torpedo: {warhead: subject}
start:
  place: {enemy: test_dummy, at: [400, 300]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 12, torpedoes.1: {x: 260.., speed: 20}}
  - {at: eventually, until: 30, killed: test_dummy}
