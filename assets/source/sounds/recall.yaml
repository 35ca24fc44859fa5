# Lodging pairs, their ripening, and the recall.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

lodge:
  peak: -15.5
  drive: 2.2
  layers:
    - {wave: triangle, hz: [330, 0.035, 110], drive: 2, decay: 0.11}
    - {wave: noise, lowpass: [3500, 0.03, 700], resonance: 2, decay: 0.045}
    # The latch.
    - {hz: 1318.5, fm: [1.41, [2.5, 0.03, 0.4]], at: 0.055, attack: 0.001, decay: 0.06, gain: -7}
    - {wave: noise, highpass: 2500, lowpass: 8000, at: 0.055, attack: 0.001, decay: 0.015, gain: -7}

drill:
  peak: -24
  drive: 2
  notes: a2
  layers:
    - {wave: saw, drive: 3, highpass: 500, lowpass: 2200, resonance: 2, attack: 0.012, decay: 0.08}
    - {wave: noise, highpass: 1200, lowpass: 3200, tremolo: [110, 0.9], attack: 0.012, decay: 0.07}

# The bells climb A, D, E, A: a suspended chord, whose D falls to C sharp in recall_full.
ripe_1: &ripe
  peak: -18.5
  drive: 0.8
  notes: a5
  layers:
    - {decay: 0.5}
    - {ratio: 2, decay: 0.2, gain: -10}
    - {ratio: 3, decay: 0.12, gain: -13}
    - {ratio: 5.4, attack: 0.001, decay: 0.04, gain: -14}
ripe_2: {<<: *ripe, notes: d6, peak: -18.5}
ripe_3: {<<: *ripe, notes: e6, peak: -18}

# The cue to let go. Unlike the other bells, it is a chord, struck twice, that rings on.
ripe_4:
  peak: -12
  drive: 1
  notes: a6
  reverb: 0.5
  layers:
    - {decay: 0.3}
    - {ratio: 0.5, wave: triangle, decay: 0.5, gain: -4}
    - {ratio: 0.25, wave: triangle, decay: 0.3, gain: -7}
    - {ratio: 2.76, attack: 0.001, decay: 0.06, gain: -10}
    - {tremolo: [12, 0.6], at: 0.085, decay: 0.75, gain: -2}
    - {ratio: 1.4983, tremolo: [12, 0.6], at: 0.085, decay: 0.7, gain: -5}
    - {ratio: 2, tremolo: [12, 0.6], at: 0.085, decay: 0.5, gain: -11}

recall_unripe:
  peak: -20
  layers:
    - {wave: triangle, hz: [440, 0.2, 293.7], tremolo: [32, 0.8], attack: 0.02, decay: 0.24}
    - {wave: noise, lowpass: [1800, 0.2, 700], highpass: 400, tremolo: [32, 1], attack: 0.02,
       decay: 0.2, gain: -4}

recall:
  peak: -13
  drive: 1.8
  reverb: 0.4
  layers:
    # The tear.
    - {wave: noise, drive: 2, lowpass: [7000, 0.05, 1800], highpass: 500, decay: 0.07, gain: -1}
    - {hz: [260, 0.06, 82], decay: 0.13, gain: -3}
    # The zip.
    - {wave: saw, hz: [55, 0.2, 440], highpass: [500, 0.2, 1500], lowpass: [1500, 0.2, 6000],
       resonance: 3, attack: 0.14, decay: 0.14, gain: -4}
    - {wave: noise, lowpass: [1200, 0.2, 6500], resonance: 3, highpass: 900, tremolo: [60, 0.8],
       attack: 0.15, decay: 0.12, gain: -11}
    # An open fifth: the major third is kept for recall_full.
    - {hz: 1318.5, fm: [2, [0.7, 0.2, 0.1]], at: 0.19, decay: 0.36, gain: -10}
    - {hz: 1760, fm: [2, [0.7, 0.2, 0.1]], at: 0.21, decay: 0.38, gain: -10}

# Timed to the game: a freeze until 0.08 s, the flight home until 0.33 s, then the medals.
recall_full:
  peak: -5
  drive: 1.4
  stereo: true
  reverb: 0.9
  layers:
    # The crack, and a drop to a low A. The triangle carries it on small speakers.
    - {wave: noise, drive: 2, lowpass: [11000, 0.05, 2000], highpass: 600, attack: 0.001,
       decay: 0.1, gain: 2}
    - {hz: [3520, 0.025, 440], fm: [1.41, 2], attack: 0.001, decay: 0.04, gain: -5}
    - {hz: [220, 0.05, 82, 0.22, 41], drive: 1.6, decay: 0.45}
    - {wave: triangle, hz: [440, 0.05, 164, 0.22, 82], decay: 0.25, gain: -7}
    # The rush, which rises to the D and E of the suspended chord.
    - {wave: noise, lowpass: [700, 0.25, 5500], resonance: 2, highpass: [250, 0.25, 1000],
       at: 0.07, attack: 0.235, decay: 0.04, gain: -7}
    - {<<: &rush {wave: saw, ratio: [0.5, 0.17, 1], unison: [4, 18], lowpass: [600, 0.25, 5000],
                  at: 0.07, attack: 0.235, decay: 0.04, gain: -8}, hz: 587.3}
    - {<<: *rush, hz: 659.3}
    # The arrival, on A major.
    - {hz: [110, 0.04, 55], drive: 1.5, at: 0.33, attack: 0.004, decay: 0.6, gain: -5}
    - {<<: &chord {wave: saw, unison: [4, 11], lowpass: [5000, 0.7, 1100], at: 0.33, attack: 0.008,
                   decay: 1.2, gain: -9}, hz: 220}
    - {<<: *chord, hz: 329.6, unison: [3, 9]}
    - {<<: *chord, hz: 554.4, unison: [5, 13], gain: -6}
    - {<<: *chord, hz: 659.3, unison: [3, 12], gain: -9}
    # The ripe bells again, resolved.
    - {<<: &bell {unison: [2, 7], fm: [2, [0.7, 0.3, 0.1]], decay: 0.95, gain: -11},
       hz: 880, at: 0.33}
    - {<<: *bell, hz: 1108.7, at: 0.38}
    - {<<: *bell, hz: 1318.5, at: 0.43}
    - {<<: *bell, hz: 1760, at: 0.48, gain: -13}
    - {<<: *bell, hz: 2217.5, at: 0.55, decay: 0.85, gain: -17}
    - {<<: *bell, hz: 2637, at: 0.62, decay: 0.8, gain: -19}
    - {wave: noise, highpass: 6500, lowpass: 11000, tremolo: [16, 0.6], at: 0.33, decay: 0.9, gain: -18}

medal:
  peak: -24
  notes: e7 a7
  step: 0.018
  layers:
    - {attack: 0.001, decay: 0.055}
    - {ratio: 2.76, attack: 0.001, decay: 0.015, gain: -13}

pair_home:
  peak: -27
  layers:
    - {wave: triangle, hz: [1318.5, 0.008, 659.3], attack: 0.001, decay: 0.028}
    - {wave: noise, highpass: 1500, lowpass: 4500, attack: 0.001, decay: 0.01, gain: -4}
