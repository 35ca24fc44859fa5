about: In classic mode focus only slows the ship, as in the article.
mode: classic
inputs: {hold: [fire, focus]}
expect:
  - {at: 1, torpedoes.1.state: flying}
  - {at: always, until: 200, ship.lodged: 0}
