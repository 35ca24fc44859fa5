# The Gatekeeper, stage 1: a wide, slow target that rewards flying close.
# Each phase is an enemy of its own, which appears where the last one ended.
bosses:
  gatekeeper:
    title: The Gatekeeper
    music: boss
    at: [270, -110]
    phases:
      - {name: gatekeeper-toll, enemy: gatekeeper_1, ticks: 2700}
      - {name: gatekeeper-portcullis, enemy: gatekeeper_2, ticks: 2700}
      - {name: gatekeeper-last-stand, enemy: gatekeeper_3, ticks: 2700}

enemies:
  gatekeeper_1:       # two pods to shoot off, for points and for peace
    look: {image: gatekeeper_1, size: [300, 190]}
    hit_box: [260, 90]
    health: 380
    score: 10000
    charge: 60
    path: gatekeeper_patrol
    parts:
      - {enemy: gatekeeper_pod, at: [-90, 28]}
      - {enemy: gatekeeper_pod, at: [90, 28]}
    guns:
      - {pattern: gatekeeper_fan, at: [0, 82], first: 110, every: 120}
      - {pattern: ring, at: [124, 32], twin: true, first: 170, every: 120, from: normal}
    explosion: explode_phase
  gatekeeper_pod:
    look: {image: gatekeeper_pod, size: [64, 80]}
    hit_box: [54, 76]
    health: 60
    score: 3000
    charge: 30
    hit_stop: 3
    guns: {pattern: aimed_burst, at: [0, 14], first: 150, every: 120}
    explosion: explode_large
  gatekeeper_2:       # bars of needles swing shut, and shells fall between them
    like: gatekeeper_1
    look: {image: gatekeeper_2}
    health: 420
    path: gatekeeper_hold
    parts: []
    guns:
      - {pattern: gatekeeper_bars, at: [124, 32], twin: true, first: 70, every: 130}
      - {pattern: shell, at: [0, 82], first: 130, every: 130}
      - {pattern: aimed, at: [42, 56], twin: true, first: 170, every: 130, from: hard}
      - {pattern: aimed, at: [124, 32], twin: true, first: 240, every: 260}  # reaches under its nose
  gatekeeper_3:       # curved strokes cross into a flower
    like: gatekeeper_2
    look: {image: gatekeeper_3}
    score: 20000
    path: gatekeeper_patrol
    guns:
      - {pattern: gatekeeper_flower, twin: true, first: 90, every: 80}
      - {pattern: aimed_burst, at: [124, 32], twin: true, first: 150, every: 150, from: normal}
    explosion: explode_boss

paths:
  gatekeeper_patrol:
    legs:
      - {ticks: 90, to: [270, 160], shielded: true}
      - {sway: 90, sway_ticks: 420}
  gatekeeper_hold:
    legs:
      - {ticks: 60, to: [270, 140], shielded: true}
      - {sway: 30, sway_ticks: 260}

patterns:
  gatekeeper_fan: {like: aimed_fan, count: 7, spread: 90, speed: 2.4, layers: 2, speed_step: 0.6}
  gatekeeper_bars: {bullet: needle, count: 4, spread: 84, heading: -16, speed: 2.8,
                    burst: 6, gap: 7, effect: shot}
  gatekeeper_flower: {bullet: petal, count: 7, spread: 360, spin: 3, speed: 2.3, offset: 40,
                      burst: 5, gap: 6, effect: shot}
