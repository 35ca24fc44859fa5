# Warheads, and the pick-ups that give them. None changes the magazine's size.
warheads:
  photon:
    title: Photon
    look: {image: torpedo, size: [20, 48], turn: true}
    effect: hit
  pierce:
    title: Pierce
    look: {image: torpedo_pierce, size: [20, 56], turn: true}
    pierce: 2
    effect: hit
  burst:
    title: Burst
    look: {image: torpedo_burst, size: [24, 48], turn: true}
    burst: 60
    effect: burst
  seek:
    title: Seek
    look: {image: torpedo_seek, size: [20, 48], turn: true}
    seek: 4
    effect: hit

pickups:
  pierce: {look: {image: pickup_pierce, size: 40}, warhead: pierce, score: 500, effect: pickup}
  burst: {like: pierce, look: {image: pickup_burst}, warhead: burst}
  seek: {like: pierce, look: {image: pickup_seek}, warhead: seek}
  charge: {look: {image: pickup_charge, size: 40}, charge: 60, score: 500, effect: pickup}
  life: {look: {image: pickup_life, size: 40}, lives: 1, effect: extra_life}
