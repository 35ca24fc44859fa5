about: A time limit of one tick.
data: {modes: {campaign: {time_limit: 1}}}
expect:
  - {at: 1, result: cleared}
