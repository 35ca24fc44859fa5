about: The wasp lodges 6 pairs, and recalls them.
ship: wasp
start: {waves: false}
inputs: {until: 120, hold: [fire, focus]}
expect:
  - {at: 120, ship: {name: wasp, ripe: 6}}
  - {at: 160, recalls: 1, torpedoes: []}
