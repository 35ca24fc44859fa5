about: Something that only the tether touches sets off both twins.
mods: ../fixture-mod
data:
  enemies:
    subject: {like: test_brick, hit_box: 4}
start:
  place: {enemy: subject, at: [270, 500]}
inputs: {at: 1, hold: fire}
expect: {at: 10, enemies.1.health: 998, torpedoes: []}
