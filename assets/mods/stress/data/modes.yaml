modes:
  stress:
    title: Stress
    help: 5,000 harmless bullets. Does the frame rate hold?
    stages: [fountain]
    time_limit: 3600
