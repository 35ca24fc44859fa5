about: Classic has the article's five stars on channels 3 to 7, and four torpedo channels.
mode: classic
start: {waves: false}
inputs: {hold: fire}
expect:
  - at: 1
    magazines.stars: {first: 3, final: 7, pair: false}
    magazines.torpedoes: {first: 8, final: 11, pair: true, in_use: [8, 9]}
  - {at: eventually, until: 100, magazines.torpedoes.in_use: [8, 9, 10, 11]}
