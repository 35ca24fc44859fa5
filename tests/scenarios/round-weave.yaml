about: A round that weaves takes bullets beside the straight way home.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, weave: 1.5, sweep: 0.8}
rounds: subject
start:
  place:
    - {pattern: test_hover, at: [310, 380]}
    - {pattern: test_hover, at: [230, 380]}
inputs:
  - {at: 1, hold: fire}
  - {until: 60, hold: focus}
expect:
  - {at: 90, medals: 1, torpedoes: []}
