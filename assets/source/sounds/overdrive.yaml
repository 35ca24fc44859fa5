# Spending the warp drive, and running out of it.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

overdrive:
  peak: -7
  drive: 2.2
  reverb: 0.5
  layers:
    - {hz: [200, 0.1, 55], drive: 2.5, decay: 0.45, gain: -2}
    - {wave: noise, lowpass: [7000, 0.15, 900], decay: 0.2, gain: -3}
    # A pulsing power chord that revs up an octave.
    - {<<: &engine {wave: saw, ratio: [0.5, 0.28, 1], unison: [3, 9], drive: 1.5,
                    lowpass: [500, 0.4, 6000, 0.8, 1800], resonance: 2, tremolo: [15, 0.7],
                    attack: 0.3, decay: 1.1, gain: -3}, hz: 220}
    - {<<: *engine, hz: 329.6, gain: -5}
    - {hz: [440, 0.3, 1760, 0.8, 3520], unison: [2, 12], attack: 0.45, decay: 0.85, gain: -15}
    - {wave: noise, lowpass: [800, 0.9, 9000], resonance: 3, highpass: 700, attack: 0.5, decay: 0.8,
       gain: -17}

overdrive_end:
  peak: -11
  notes: a3+e4
  layers:
    - {wave: saw, ratio: [1, 0.08, 1, 0.45, 0.25], unison: [2, 12], lowpass: [3500, 0.5, 300],
       resonance: 2, tremolo: [15, 0.7], attack: 0.01, decay: 0.7}
    - {ratio: [8, 0.5, 1], attack: 0.01, decay: 0.55, gain: -14}

warp_low:
  peak: -14
  notes: e5 d5
  step: 0.16
  layers:
    - {wave: triangle, fm: [1, 0.5], attack: 0.015, decay: 0.1, sustain: 0.15, release: 0.03}
    - {ratio: 0.5, attack: 0.015, decay: 0.16, gain: -7}

# Three sagging steps, with none of the noise or bass of warp_drop.
warp_lost:
  peak: -15
  notes: a5 e5 a4
  step: 0.085
  reverb: 0.3
  layers:
    - {wave: square, ratio: [1, 0.04, 1, 0.2, 0.7], unison: [2, 14], lowpass: [3000, 0.2, 800],
       attack: 0.006, decay: 0.27}
