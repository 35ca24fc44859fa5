about: A ward stops bullets while it is lodged, and pays for them if it is recalled ripe.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}, ward: 60}
rounds: subject
start:
  place:
    - {pattern: test_hover, at: [320, 330]}
inputs:
  - {at: 1, hold: fire}
  - {until: 60, hold: focus}
expect:
  - {at: 20, bullets: [], medals: 0}
  - {at: 80, medals: 1, score: 100}
