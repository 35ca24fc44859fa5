# The player's ship, its warp drive and its rewards.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

ship_hit:
  peak: -11
  notes: bb5 e5 bb5 e5
  step: 0.045
  layers:
    - {wave: square, lowpass: 4000, sustain: 1, release: 0.012}
    - {wave: saw, ratio: 0.26, drive: 3, lowpass: 2000, decay: 0.06, gain: -3}

ship_death:
  peak: -7
  drive: 4
  reverb: 0.9
  layers:
    - {wave: noise, drive: 2, lowpass: [9000, 0.15, 2000, 0.9, 200], decay: 1.15, gain: 4}
    - {hz: [180, 0.25, 38], drive: 3, decay: 0.7, gain: -3}
    - {wave: square, hz: [1500, 0.9, 70], vibrato: [15, 220], lowpass: 3000, decay: 1.25, gain: -6}

respawn:
  peak: -14
  notes: a4 e5 a5 e6
  step: 0.06
  reverb: 0.4
  layers:
    - {wave: saw, ratio: [0.8, 0.06, 1], unison: [3, 14], lowpass: [700, 0.15, 4500],
       attack: 0.07, decay: 0.3}

charge:
  peak: -20
  layers:
    - {hz: [880, 0.07, 1760], fm: [2, 0.5], attack: 0.015, decay: 0.14}
    - {hz: 2637, at: 0.05, decay: 0.1, gain: -10}

warp_ready:
  peak: -13
  notes: e5+a5 a5+e6
  step: 0.11
  reverb: 0.5
  layers:
    - {fm: [3, [1.6, 0.3, 0.2]], tremolo: [14, 0.35], decay: 0.45}
    - {wave: triangle, ratio: 0.5, decay: 0.2, gain: -6}

warp_up:
  peak: -9
  drive: 2
  reverb: 0.6
  layers:
    - {wave: saw, hz: [110, 0.3, 440], unison: [5, 22], lowpass: [500, 0.3, 6000, 0.5, 1500],
       resonance: 2, attack: 0.22, decay: 0.65}
    - {wave: saw, hz: [165, 0.3, 660], unison: [3, 15], lowpass: 4000, attack: 0.28, decay: 0.55, gain: -4}
    - {wave: noise, lowpass: [600, 0.35, 8000], highpass: 500, attack: 0.3, decay: 0.45, gain: -5}
    - {hz: [160, 0.12, 55], drive: 2, decay: 0.3, gain: 1}

warp_drop:
  peak: -8
  drive: 3
  reverb: 0.7
  layers:
    - {wave: saw, hz: [880, 0.5, 55], unison: [5, 28], lowpass: [7000, 0.7, 220], resonance: 3, decay: 0.95}
    - {hz: [150, 0.5, 36], drive: 2, decay: 0.9, gain: 1}
    - {wave: noise, lowpass: [9000, 0.6, 400], resonance: 2.5, decay: 0.7, gain: -2}

jump:
  peak: -8
  drive: 3
  reverb: 0.6
  layers:
    - {wave: saw, hz: [55, 0.8, 180, 0.45, 1100], unison: [5, 25], lowpass: [300, 1.25, 7000],
       resonance: 2, tremolo: [17, 0.3], attack: 1.2, decay: 0.14, gain: -5}
    - {wave: noise, lowpass: [250, 1.25, 7000], resonance: 3, attack: 1.22, decay: 0.1, gain: -6}
    - {hz: [190, 0.2, 42], drive: 3, at: 1.25, decay: 0.7}
    - {wave: noise, lowpass: [10000, 0.75, 600], at: 1.25, decay: 0.85, gain: 1}
    - {hz: [1760, 0.6, 3520], unison: [3, 20], at: 1.25, decay: 0.75, gain: -14}

pickup:
  peak: -14
  notes: d5 a5 d6
  step: 0.05
  layers:
    - {wave: pulse, lowpass: [6000, 0.15, 2000], decay: 0.18}
    - {ratio: 2, decay: 0.24, gain: -9}

extra_life:
  peak: -11
  notes: a5 c#6 e6 c#6 e6 a5+a6
  step: 0.075
  reverb: 0.5
  layers:
    - {wave: square, lowpass: 4500, decay: 0.16, gain: -3}
    - {wave: triangle, ratio: 0.5, unison: [2, 8], decay: 0.4}

chain_lapse:
  peak: -19
  notes: e5 bb4
  step: 0.08
  layers:
    - {wave: triangle, ratio: [1, 0.16, 0.88], fm: [1, [1.2, 0.1, 0.2]], decay: 0.18}
