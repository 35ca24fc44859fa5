about: A warhead lasts until the ship is lost.
mods: ../fixture-mod
data:
  warheads:
    subject: {title: Subject, look: {}}
  pickups:
    subject: {look: {}, warhead: subject}
start:
  place: {enemy: test_brick, pickup: subject, at: [270, 640]}
expect:
  - {at: 1, ship.warhead: subject}
  - {at: 70, ship: {alive: true, warhead: photon}}
