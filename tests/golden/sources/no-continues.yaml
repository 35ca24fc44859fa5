about: A mode has no continues unless it says so.
data: {patterns: {shot: {bullet: orb, speed: 10}}}
start: {lives: 1, place: {pattern: shot, at: [270, 400]}}
inputs: {hold: continue}
expect:
  - {at: 60, result: game_over, continues: 0}
