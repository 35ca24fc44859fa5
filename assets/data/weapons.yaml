# The rounds, and the pick-ups that lend one to every plain slot.
# `power` runs from the first slot to the last. Up close the first slots fire most, so the rounds
# that are best as guns are strongest there, and those that are best recalled at the back.
warheads:
  photon:
    title: Photon
    about: The plain round.
    look: {image: torpedo, size: [20, 48], turn: true}
    effect: hit

  # Strongest at the front.
  cutter:
    title: Cutter
    about: Hits hard at short range. Drills three times as fast.
    look: {image: torpedo_cutter, size: [28, 40], turn: true}
    colour: "#e0f4ff"
    sound: fire_cutter
    effect: hit
    power: [2.1, 1, 0.6, 0.5]
    range: 260
    speed: 1.2
    drill: 3
  burst:
    title: Burst
    about: Hurts all that is near, even as it drills and cuts.
    look: {image: torpedo_burst, size: [24, 48], turn: true}
    colour: "#58b0ff"
    sound: fire_burst
    effect: burst
    power: [1.7, 1.1, 0.6, 0.5]
    burst: 60
  arc:
    title: Arc
    about: Lightning jumps on to two more enemies.
    look: {image: torpedo_arc, size: [24, 52], turn: true}
    colour: "#90ffff"
    sound: fire_arc
    effect: arc
    power: [1.2, 1.7, 0.7, 0.5]
    arc: 130
    arcs: 2
  pierce:
    title: Pierce
    about: Passes through two enemies, and lodges far out.
    look: {image: torpedo_pierce, size: [20, 56], turn: true}
    colour: "#c8f4ff"
    sound: fire_pierce
    effect: hit
    power: [1.3, 1.7, 0.7, 0.5]
    pierce: 2
    reach: 1.3

  # Strongest in the middle.
  ricochet:
    title: Ricochet
    about: Bounces from enemy to enemy. Weaves on its way home.
    look: {image: torpedo_ricochet, size: 26, spin: 24}
    colour: "#b8ff68"
    sound: fire_ricochet
    effect: ricochet
    power: [0.6, 1.5, 0.9, 0.5]
    pierce: 2
    bounce: 220
    weave: 0.9
  fork:
    title: Fork
    about: Opens as it flies, and sweeps a wide lane home.
    look: {image: torpedo_fork, size: [22, 48], turn: true}
    colour: "#40f0e0"
    sound: fire_fork
    effect: hit
    power: [0.4, 0.6, 1.3, 0.8]
    pierce: 1
    widen: 3
  seek:
    title: Seek
    about: Steers to an enemy, to hit it or to lodge in it.
    look: {image: torpedo_seek, size: [20, 48], turn: true}
    colour: "#70ffb0"
    sound: fire_seek
    effect: hit
    power: [0.5, 0.8, 1.7, 1.2]
    sweep: 1.2
    seek: 4

  # Strongest at the back.
  slug:
    title: Slug
    about: Hits harder the further it has flown. Sweeps wide.
    look: {image: torpedo_slug, size: [20, 60], turn: true}
    colour: "#68a0ff"
    sound: fire_slug
    effect: slug_hit
    power: [0.4, 0.5, 1, 2.2]
    sweep: 1.45
    speed: 0.85
    range_gain: 0.25
    reach: 1.2
  mine:
    title: Mine
    about: Blows up as it is recalled, taking the bullets round it.
    look: {image: torpedo_mine, size: 28, spin: 3}
    colour: "#40f090"
    sound: fire_mine
    effect: hit
    recall_effect: mine_blast
    power: [0.4, 0.4, 0.7, 1.3]
    speed: 0.8
    blast: 80
  ward:
    title: Ward
    about: Stops bullets while lodged, and keeps them as medals.
    look: {image: torpedo_ward, size: [26, 34], turn: true}
    colour: "#78dcff"
    sound: fire_ward
    effect: hit
    power: [0.3, 0.35, 0.6, 1.1]
    reach: 0.6
    ward: 28

pickups:
  pierce: {look: {image: pickup_pierce, size: 40}, warhead: pierce, score: 500, effect: pickup}
  burst: {like: pierce, look: {image: pickup_burst}, warhead: burst}
  seek: {like: pierce, look: {image: pickup_seek}, warhead: seek}
  charge: {look: {image: pickup_charge, size: 40}, charge: 60, score: 500, effect: pickup}
  life: {look: {image: pickup_life, size: 40}, lives: 1, effect: extra_life}
