# The ships. Each says how it differs from `ship`, `torpedo`, `recall` and `warp` in tuning.yaml.
ships:
  kestrel:
    title: Kestrel
    about: Four pairs. At home at any range.
    order: 1

  anvil:
    title: Anvil
    about: Two heavy pairs, slow and wide. It fights nose to nose, and its drop-out clears the field.
    order: 2
    pairs: 2
    ship:
      speed: 5.5
      focus_speed: 2.8
      look: {image: ship_heavy, size: 84}
      second_look: {image: ship_heavy2, size: 84}
      flame: {size: [40, 52]}
    torpedo: {speed: 24, radius: 9, spacing: 36, cooldown: [5, 6], power: 1.5}
    recall:
      reach: 240
      fan: 17
      ripen: 50
      sweep: 44
      multipliers: [2, 6, 10, 20]
    warp: {close: 140, hit_charge: 2, drop_radius: 700}

  wasp:
    title: Wasp
    about: Six light pairs, fast and far-reaching. Its recall is a wide fan, and its drop-out small.
    order: 3
    pairs: 6
    ship:
      speed: 7.5
      focus_speed: 3.6
      look: {image: ship_light}
      second_look: {image: ship_light2}
      flame: {size: [18, 52]}
    torpedo: {radius: 4, spacing: 18, cooldown: [4, 4, 4, 5, 5, 6], power: 0.8}
    recall:
      reach: 400
      fan: 8
      ripen: 40
      speed: 28
      sweep: 21
      line: {size: [6, 64]}   # so many wider lines would pass the flash limit
      multipliers: [1, 1, 2, 3, 5, 9, 10, 12, 14, 18, 24, 32]
    warp: {close: 250, drop_radius: 190}
