format: {version: 1, thousands: "."}
hud:
  score: PUNKTE
  climb: "Warp {level}: {key}"
