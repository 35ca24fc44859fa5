# The ways to play, for --mode and the menu.
modes:
  campaign:
    title: Campaign
    help: Five stages, five bosses.
    order: 1
    stages: [beacon]
    continues: 3
