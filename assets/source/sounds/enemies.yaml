# What enemies fire, and how they end.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

enemy_shot:
  peak: -21
  layers:
    - {wave: square, hz: [980, 0.08, 310], lowpass: [2600, 0.08, 800], decay: 0.11}
    - {hz: [490, 0.08, 200], decay: 0.08, gain: -5}

enemy_shot_heavy:
  peak: -15
  drive: 2
  layers:
    - {wave: saw, hz: [520, 0.18, 90], unison: [3, 30], drive: 2,
       lowpass: [3200, 0.2, 400], resonance: 2.5, decay: 0.3}
    - {hz: [170, 0.1, 60], decay: 0.18, gain: -1}

launch:
  peak: -17
  drive: 2
  layers:
    - {wave: triangle, hz: [130, 0.08, 330], fm: [2.7, [2, 0.08, 0.2]], decay: 0.13}
    - {wave: noise, lowpass: [700, 0.2, 4000], highpass: 500, at: 0.03, attack: 0.05,
       decay: 0.2, gain: -4}

dive:
  peak: -17
  drive: 2
  layers:
    - {wave: saw, hz: [1350, 0.5, 380], unison: [2, 18], vibrato: [22, 50], lowpass: 2400,
       attack: 0.08, decay: 0.55, gain: -4}
    - {wave: noise, lowpass: [3500, 0.5, 700], resonance: 3, highpass: 400, attack: 0.16, decay: 0.4}

# As long as the warning line shows: 40 ticks.
beam_warn:
  peak: -15
  step: 0.63
  layers:
    - {wave: pulse, hz: [330, 0.66, 1320], lowpass: 3200, tremolo: [18, 0.8], attack: 0.35,
       sustain: 1, release: 0.033}
    - {hz: [660, 0.66, 2640], attack: 0.6, sustain: 1, release: 0.033, gain: -11}

beam:
  peak: -12
  drive: 2.5
  step: 0.4
  layers:
    - {wave: saw, hz: [220, 0.05, 110], unison: [3, 22], drive: 3, lowpass: [5000, 0.6, 1100],
       resonance: 2, tremolo: [36, 0.35], sustain: 0.6, release: 0.25}
    - {hz: [2400, 0.08, 660], fm: [0.51, 2], sustain: 0.3, release: 0.2, gain: -7}
    - {wave: noise, highpass: 1500, lowpass: 6000, decay: 0.25, gain: -3}

explode_small:
  peak: -13
  drive: 3
  layers:
    - {wave: noise, lowpass: [6000, 0.06, 1800, 0.25, 350], decay: 0.4, gain: 3}
    - {hz: [230, 0.09, 58], drive: 2, decay: 0.2, gain: -3}
    - {wave: noise, highpass: 2000, lowpass: 6000, tremolo: [38, 0.9], at: 0.04, decay: 0.25, gain: -13}

explode_large:
  peak: -9
  drive: 4
  reverb: 0.7
  layers:
    - {wave: noise, drive: 2, lowpass: [7000, 0.1, 1500, 0.7, 180], decay: 0.95, gain: 5}
    - {hz: [170, 0.16, 42], drive: 3, decay: 0.55, gain: -3}
    - {wave: noise, lowpass: [2600, 0.4, 300], tremolo: [23, 0.7], at: 0.11, decay: 0.6, gain: 2}

explode_boss:
  peak: -7
  drive: 4.5
  reverb: 1.2
  layers:
    - {wave: noise, lowpass: [7000, 0.3, 500], decay: 0.4, gain: 3}
    - {hz: [190, 0.12, 50], drive: 3, decay: 0.3, gain: -2}
    - {wave: noise, lowpass: [5000, 0.25, 500], at: 0.17, decay: 0.35, gain: 2}
    - {wave: noise, drive: 2, lowpass: [8000, 0.25, 1600, 1.6, 130], at: 0.36, decay: 2.1, gain: 7}
    - {hz: [140, 0.3, 45, 1.2, 32], drive: 3, at: 0.36, decay: 1.6, gain: -2}
    - {wave: saw, hz: [900, 1.4, 55], unison: [3, 40], lowpass: 2000, tremolo: [13, 0.7],
       at: 0.36, decay: 1.7, gain: -10}

phase:
  peak: -9
  drive: 3.5
  reverb: 0.7
  layers:
    - {wave: noise, lowpass: [8000, 0.5, 400], decay: 0.6, gain: 2}
    - {hz: [200, 0.14, 48], drive: 3, decay: 0.45, gain: -2}
    - {hz: 587, fm: [2.76, [3, 0.5, 0.3]], decay: 0.8, gain: -7}
    - {hz: 880, fm: [3.5, [1.5, 0.4, 0.2]], at: 0.08, decay: 0.7, gain: -9}

warning:
  peak: -10
  drive: 2
  notes: a3 a3 a3
  step: 0.667
  layers:
    - {wave: saw, ratio: [1.5, 0.3, 2.25, 0.2, 2.25, 0.16, 1.7], unison: [2, 10], drive: 2,
       lowpass: 2400, resonance: 1.5, attack: 0.04, decay: 2.4, sustain: 0.4, release: 0.02}
    - {wave: square, ratio: 0.25, lowpass: [1200, 0.4, 200], decay: 0.6, gain: -1}
