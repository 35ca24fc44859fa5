about: A scenario may ask for an earlier revision of the rules, in which a time-out paid.
mods: ../fixture-mod
revision: 1
wave: last-phase
start: {waves: true}
expect: {at: 301, act: results, score: 25000}
