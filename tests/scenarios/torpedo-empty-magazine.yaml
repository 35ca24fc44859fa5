about: An empty magazine refuses a shot, at no cost, so fire resumes as soon as a pair is back.
mods: ../fixture-mod
inputs: {hold: fire}
expect:
  - {at: 25, magazines.torpedoes: {taken: 8, refused: 0}}
  - {at: 35, magazines.torpedoes: {taken: 8, refused: 10, in_use.count: 6}}
  - {at: 36, magazines.torpedoes: {taken: 10, refused: 10, in_use.count: 8}}
