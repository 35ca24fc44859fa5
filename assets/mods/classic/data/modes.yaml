# Every mode flies the classic stages, so `--mod classic` plays as `--mode classic` does.
modes:
  classic: &classic
    stages: [five_stars, four_torpedoes]
    continues: 0
    offers: []
    one_ship: true
    ending:
      - Five stars made the sky, and four torpedoes won the war.
      - Take a channel, use it, give it back.
  campaign: *classic
  score-attack: {stages: [four_torpedoes], time_limit: 3000, one_ship: true}
  endless: {stages: [five_stars, four_torpedoes], offers: [], one_ship: true}
