about: The anvil lodges 2 pairs, and recalls them.
ship: anvil
start: {waves: false}
inputs: {until: 120, hold: [fire, focus]}
expect:
  - {at: 120, ship: {name: anvil, ripe: 2}}
  - {at: 160, recalls: 1, torpedoes: []}
