# How enemies move. A path is a list of legs, flown in turn.
# Headings: 0 is down, 90 is right, 180 is up. Each path is written for an enemy
# on the left; `mirror` or `twin` in a wave flies it on the right.
paths:
  # Straight through.
  fall: {legs: {speed: 3}}
  rush: {legs: {speed: 5.5}}
  creep: {legs: {speed: 1.3}}
  slant: {legs: {speed: 3.8, heading: 32}}
  tumble: {legs: {speed: 2, heading: 18}}
  cross: {legs: {speed: 2.2, heading: 90, sway: 14}}
  weave: {legs: {speed: 2, sway: 70, sway_ticks: 130}}
  ribbon: {legs: {speed: 2.6, heading: 80, sway: 55, sway_ticks: 100}}

  # Curves. `turn` times `ticks` is the angle turned.
  hook:               # down one side, across, and back up
    legs:
      - {ticks: 60, speed: 5, to_speed: 4}
      - {ticks: 90, turn: 1.8}
  swoop:              # in from the side, and through a shallow bowl
    legs:
      - {ticks: 150, speed: 4.2, heading: 40, turn: 0.65}
  loop:               # one whole circle on the way down
    legs:
      - {ticks: 62, speed: 4.4, heading: 10}
      - {ticks: 130, turn: 2.8}
  zigzag:
    legs:
      - {ticks: 40, speed: 4, heading: 55}
      - {ticks: 22, turn: -5}
      - {ticks: 40}
      - {ticks: 22, turn: 5}
    repeat_from: 1
  wheel:              # a wide circle round the middle of the field, from [100, -30]
    legs:
      - {ticks: 60, speed: 4.5}
      - {ticks: 240, turn: 1.5}

  # Come in, stay a while, and leave.
  hover:
    legs:
      - {ticks: 70, speed: 6, to_speed: 0}
      - {ticks: 380, sway: 24, sway_ticks: 190}
      - {ticks: 60, to_speed: -4, quiet: true}
  hover_low:
    legs:
      - {ticks: 90, speed: 7, to_speed: 0}
      - {ticks: 260}
      - {ticks: 60, to_speed: -5, quiet: true}
  pounce:             # stop, take aim with a flash, and dive
    legs:
      - {ticks: 45, speed: 8, to_speed: 0}
      - {ticks: 35, aim: true, home: 3, effect: dive}
      - {ticks: 40, to_speed: 8}
  skulk:              # keep out of the line of fire, but hold still to shoot
    legs:
      - {ticks: 40, speed: 7, to_speed: 0}
      - {ticks: 90}
      - {ticks: 70, track: -2.2}
      - {ticks: 90}
      - {ticks: 70, track: -2.2}
      - {ticks: 40, to_speed: -5, quiet: true}
  escort:             # get into the line of fire, and stay there
    legs:
      - {ticks: 70, speed: 7, to_speed: 0.4}
      - {ticks: 330, track: 0.7}
      - {ticks: 60, to_speed: 4}
  hangar:             # shut, open, shut, open
    legs:
      - {ticks: 90, speed: 5, to_speed: 0, shielded: true}
      - {ticks: 130, quiet: true}
      - {ticks: 100, shielded: true}
      - {ticks: 130, quiet: true}
      - {ticks: 100, shielded: true}
      - {ticks: 130, quiet: true}
      - {ticks: 60, to_speed: -4, shielded: true}

  # For what another enemy launches: these start on the course that they are given.
  settle: {legs: {ticks: 50, to_speed: 0.7}}
  chase:
    legs:
      - {ticks: 25, to_speed: 2}
      - {ticks: 70, to_speed: 4, home: 2.2}

  # For snakes, whose tails show every bend.
  slither:
    legs:
      - {ticks: 40, speed: 3, heading: 60}
      - {ticks: 50, turn: -2.6}
      - {ticks: 40}
      - {ticks: 50, turn: 2.6}
    repeat_from: 1
  coil:
    legs:
      - {ticks: 80, speed: 3.4}
      - {ticks: 300, turn: 1.5}
