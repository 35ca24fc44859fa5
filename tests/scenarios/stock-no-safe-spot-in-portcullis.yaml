about: Standing under the Gatekeeper's nose, too near for its middle gun, is not safe.
wave: gatekeeper-portcullis
data:
  ship: {start: [270, 205]}
start: {lives: 1}
expect: {at: eventually, from: 120, until: 900, result: game_over}
