about: Past the limit of work in a tick, the last torpedoes hit nothing.
revision: 8
data:
  magazines: {enemies: 13000, torpedoes: 128}
  torpedo: {speed: 1, cooldown: 1, tether: false}
  enemies:
    few: {like: brick, parts: {enemy: brick, count: 32}}
    many: {like: brick, parts: [&part {enemy: few, count: 32}, *part, *part, *part, *part, *part,
                                *part, *part, *part, *part, *part, *part]}
start:
  place: [{enemy: many, at: [20, 100]}, {enemy: brick, at: [270, 560]}]
inputs: {hold: fire}
expect:
  - {at: 60, torpedoes.count: 70..}
