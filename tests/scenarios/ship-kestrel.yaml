about: The kestrel lodges 4 pairs, and recalls them.
ship: kestrel
start: {waves: false}
inputs: {until: 120, hold: [fire, focus]}
expect:
  - {at: 120, ship: {name: kestrel, ripe: 4}}
  - {at: 160, recalls: 1, torpedoes: []}
