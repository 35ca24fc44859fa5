# A campaign of a few seconds, for `start: {waves: true}`.
modes:
  campaign: {stages: [test_first, test_second], continues: 1, offers: []}

stages:
  test_first:
    title: First
    waves:
      - name: opening
        ticks: 100
        prompt: "Press {fire} {or not}"
        spawns: {enemy: test_dummy, at: [100, 100], count: 3, delay: 10, gap: 20, step: [50, 0]}
      - {name: breather, ticks: 60, rest: true}
    boss: test_boss
  test_second:
    title: Second
    waves: {name: closing, ticks: 50, rest: true}

bosses:
  test_boss:
    title: Test Boss
    at: [270, 500]
    phases:
      - {name: first-phase, enemy: test_dummy, ticks: 300}
      - {name: last-phase, enemy: test_dummy, ticks: 300}
