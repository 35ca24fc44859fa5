modes:
  warden:
    title: The Warden
    help: One stage, and the thing that keeps it locked.
    stages: [lockup]
    continues: 1
    ending: [The Warden drops its keys., Every door in the Lockup stands open.]
