about: A pick-up fills only the plain slots, and a lost ship keeps its rounds.
mods: ../fixture-mod
rounds: slug
start:
  place:
    - {pickup: test_crate, at: [270, 580]}
    - {pattern: test_shot, at: [270, 400]}
expect:
  - {at: 10, ship.rounds: [slug, test_mixed, test_mixed, test_mixed]}
  - {at: 200, deaths: 1, ship.rounds: [slug, photon, photon, photon]}
