about: A beam keeps still while it warns, sweeps while it burns, and then goes out.
mods: ../fixture-mod
data:
  bullets:
    subject: {look: {}, beam: true, warning: 40, ticks: 8, turn: 9}
  patterns:
    subject: {bullet: subject}
start:
  place: {pattern: subject, at: [170, 540]}
expect:
  - {at: never, until: 45, sound: ship_hit}
  - {at: 46, sound: ship_hit}
  - {at: 48, bullets.count: 1}
  - {at: 49, bullets: []}
