about: >-
  Every other way for a fight to end pays the bonuses too: beaten then timed out, timed out then
  beaten, flown away, blown up by age, and timed out after a death.
data:
  tick_rate: 25
  paths:
    aside: {legs: {ticks: 20, to: [100, 150]}}
    back: {legs: {ticks: 20, to: [270, 200]}}
    away: {legs: {speed: 9, heading: 90}}
  patterns:
    ring: {bullet: orb, count: 6, spread: 360, heading: 30, speed: 1}
    snipe: {bullet: orb, aim: true, speed: 20}
  enemies:
    weak: {like: target, health: 9, path: back, guns: {pattern: ring, first: 3, every: 9}}
    tough: {like: weak, health: 1000, path: aside}
    runaway: {like: tough, path: away}
    aged: {like: tough, ticks: 33}
    sniper: {like: tough, guns: {pattern: snipe, first: 25}}
  bosses:
    a: {title: A, at: [270, 100], phases: [{name: a1, enemy: weak}, {name: a2, enemy: tough, ticks: 70}]}
    b: {like: a, phases: [{name: b1, enemy: tough, ticks: 70}, {name: b2, enemy: weak, ticks: 333}]}
    c: {like: a, phases: {name: c1, enemy: runaway}}
    d: {like: a, phases: {name: d1, enemy: aged}}
    e: {like: a, phases: {name: e1, enemy: sniper, ticks: 130}}
  stages:
    only: {waves: {name: short, ticks: 5}, boss: a}
    b: {like: only, boss: b}
    c: {like: only, boss: c}
    d: {like: only, boss: d}
    e: {like: only, boss: e}
  modes: {campaign: {stages: [only, b, c, d, e]}}
inputs: {hold: fire}
expect:
  - {at: 900, result: cleared, kills: 2, deaths: 1.., score: 110087..}
