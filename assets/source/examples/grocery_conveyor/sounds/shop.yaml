# Grocery conveyor. The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

doorbell:
  peak: -12
  notes: a5 f5
  step: 0.24
  reverb: 0.5
  layers: &chime
    - {fm: [4, [0.8, 0.2, 0.1]], decay: 0.9}
    - {ratio: 0.5, decay: 0.5, gain: -9}

closing: {peak: -11, notes: . c6 a5 g5 e5 f5+a4+f4, step: 0.19, reverb: 0.6, layers: *chime}

toss:
  peak: -18
  layers:
    - {wave: triangle, hz: [320, 0.1, 760], decay: 0.14}

# A scanner's beep and a rustle of paper.
bagged:
  peak: -14
  layers:
    - {hz: 1397, sustain: 0.8, release: 0.02, gain: -4}
    - {wave: noise, highpass: 1200, lowpass: 6000, tremolo: [45, 0.8], decay: 0.2}

spill:
  peak: -11
  notes: eb3 bb2
  step: 0.14
  drive: 2
  layers:
    - {wave: saw, unison: [2, 25], lowpass: [1800, 0.2, 500], decay: 0.3}
    - {wave: noise, lowpass: [2500, 0.1, 400], decay: 0.12, gain: -6}

till:
  peak: -10
  notes: f5 a5 c6 f6+a6
  step: 0.07
  reverb: 0.4
  layers:
    - {fm: [3.5, [1.2, 0.2, 0.2]], decay: 0.6}
    - {wave: noise, highpass: 4000, decay: 0.05, gain: -8}
