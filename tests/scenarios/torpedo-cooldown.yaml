about: The wait for the next shot grows with the pairs that are out, and each slot has its note.
mods: ../fixture-mod
inputs: {hold: fire}
expect:
  - {at: 1, sound: torpedo}
  - {at: always, from: 1, until: 4, torpedoes.count: 2}
  - {at: 5, sound: torpedo_2}
  - {at: always, from: 5, until: 9, torpedoes.count: 4}
  - {at: 10, sound: torpedo_3}
  - {at: always, from: 10, until: 16, torpedoes.count: 6}
  - {at: 17, sound: torpedo_4, torpedoes.count: 8}
