about: Holding fire in the mission kills the first whirler, and loses no ship.
mode: my-mission
ticks: 200
inputs:
  - {hold: fire}
expect:
  - {at: eventually, killed: whirler}
  - {at: always, lives: 3}
