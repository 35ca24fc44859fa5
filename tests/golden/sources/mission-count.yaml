about: A mission that is no race goes on to its time limit, and its result is the count.
mode: trial
data:
  stages:
    course:
      title: Course
      waves: {name: shoot, ticks: 900, spawns: {enemy: target, at: [270, 400], count: 9, gap: 40}}
  modes:
    trial:
      title: Trial
      kind: mission
      stages: course
      time_limit: 150
      goal: {count: kills, bronze: 2, silver: 4, gold: 6}
inputs: {hold: fire}
ticks: 180
expect:
  - {at: 149, result: playing}
  - {at: 180, result: cleared, mission.result: 4, mission.trophy: silver}
