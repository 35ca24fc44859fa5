about: A beam is a harmless line for 40 ticks before it burns.
mods: ../fixture-mod
data:
  bullets:
    subject: {look: {}, beam: true, warning: 40, ticks: 30, beam_sound: beam}
  patterns:
    subject: {bullet: subject}
start:
  place: {pattern: subject, at: [270, 100]}
expect:
  - {at: never, until: 40, sound: ship_hit}
  - {at: 41, sound: ship_hit}
  - {at: 41, sound: beam}
