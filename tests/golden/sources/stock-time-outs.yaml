about: The stock campaign on hard with no shot fired, so every phase of every boss runs to its time-out.
difficulty: hard
invincible: true
expect:
  - {at: 85080, result: cleared, kills: 0, score: 125000}
