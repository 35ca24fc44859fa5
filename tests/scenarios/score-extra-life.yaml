about: Each listed score gives one life.
mods: ../fixture-mod
data:
  scoring: {extra_lives: [50, 100, 101]}
start:
  place: {enemy: test_dummy, at: [270, 500]}
inputs: {at: 1, hold: fire}
expect:
  - {at: 7, lives: 3}
  - {at: 8, lives: 5, sound: extra_life}
