# The rounds: firing them, what they do, and loading a new one.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.
# Pitches are A, D and E, as in torpedoes.yaml.

# A round can fire 15 times a second, and the mixer plays two copies of a sound at once.
# So a fire_ sound ends within 2/15 s, before the third shot would cut it off.

# A thin needle.
fire_pierce:
  peak: -21
  notes: e6
  layers:
    - {ratio: [3, 0.02, 1], fm: [1, [1.2, 0.05, 0.2]], decay: 0.11}
    - {wave: noise, highpass: [7000, 0.05, 3000], lowpass: 9000, decay: 0.06, gain: -7}

# A hollow pop from a mortar.
fire_burst:
  peak: -19
  drive: 2
  notes: d4
  layers:
    - {wave: triangle, ratio: [2.5, 0.018, 1], decay: 0.11}
    - {wave: noise, lowpass: [1900, 0.06, 600], resonance: 4, highpass: 300, decay: 0.09, gain: 1}

# A rising chirp.
fire_seek:
  peak: -21
  notes: a5
  layers:
    - {wave: triangle, ratio: [0.5, 0.055, 1], fm: [1, 0.5], attack: 0.015, decay: 0.13}
    - {wave: noise, lowpass: [1200, 0.08, 4500], resonance: 2.5, highpass: 1000, attack: 0.03,
       decay: 0.08, gain: -13}

# The swish of a spinning blade.
fire_cutter:
  peak: -18
  notes: e4
  layers:
    - {wave: noise, lowpass: [2500, 0.03, 6500, 0.07, 3000], resonance: 4, highpass: 2000,
       tremolo: [55, 0.7], attack: 0.02, decay: 0.11}
    - {wave: saw, highpass: 900, lowpass: 4000, tremolo: [55, 0.7], attack: 0.008, decay: 0.11, gain: 2}

# One pluck that splits into two notes.
fire_fork:
  peak: -19
  notes: a4
  layers:
    - {wave: pulse, ratio: 1.3348, lowpass: [5000, 0.04, 1500], decay: 0.05}
    - {wave: pulse, ratio: 2, lowpass: [5000, 0.06, 1500], at: 0.035, decay: 0.09, gain: -3}
    - {wave: pulse, lowpass: [4000, 0.06, 1000], at: 0.035, decay: 0.09, gain: -4}

# A spring's twang.
fire_ricochet:
  peak: -22
  notes: e5
  layers:
    - {ratio: [0.7, 0.012, 1.3, 0.018, 0.85, 0.02, 1.1, 0.02, 1], fm: [2.41, [2.2, 0.1, 0.4]],
       decay: 0.14}

# An electric buzz.
fire_arc:
  peak: -18
  drive: 2.5
  notes: a2
  layers:
    - {wave: saw, drive: 4, highpass: 1100, lowpass: [7000, 0.1, 3000], decay: 0.13, gain: 3}
    - {ratio: 16, fm: [0.0625, [7, 0.08, 2]], decay: 0.13, gain: -5}

# A cannon's thump and the crack of its muzzle.
fire_slug:
  peak: -15
  drive: 2.5
  notes: a2
  layers:
    - {ratio: [3, 0.025, 1, 0.08, 0.67], drive: 2.5, decay: 0.125}
    - {wave: noise, lowpass: [7000, 0.04, 900], highpass: 300, decay: 0.06, gain: 1}

# A low bubble, and a pip as it arms.
fire_mine:
  peak: -17
  notes: a3
  layers:
    - {ratio: [0.7, 0.05, 1.5], fm: [1, 1.5], attack: 0.005, decay: 0.11}
    - {ratio: 8, at: 0.07, decay: 0.045, gain: -11}

# A soft glass fifth.
fire_ward:
  peak: -21
  notes: d5+a5
  layers:
    - {fm: [4, [0.5, 0.1, 0.1]], attack: 0.018, decay: 0.125}

ricochet:
  peak: -22
  notes: e7
  layers:
    - {ratio: [1.25, 0.012, 1, 0.05, 1, 0.12, 0.85], decay: 0.2}
    - {ratio: 0.667, fm: [2.76, [1.2, 0.03, 0.1]], decay: 0.06, gain: -4}

arc:
  peak: -17
  drive: 2.5
  notes: a2 e3 . d3 a3
  step: 0.025
  layers:
    - {wave: noise, drive: 3, highpass: 1800, lowpass: 8000, attack: 0.001, decay: 0.022}
    - {wave: saw, ratio: [1.4, 0.03, 1], highpass: 900, lowpass: 6000, decay: 0.06, gain: -2}

ward:
  peak: -23
  notes: a6
  layers:
    - {ratio: [1.06, 0.03, 1], unison: [2, 9], attack: 0.012, decay: 0.2}
    - {ratio: 2.32, attack: 0.006, decay: 0.1, gain: -12}
    - {ratio: [0.5, 0.08, 0.25], attack: 0.015, decay: 0.1, gain: -5}

mine_blast:
  peak: -11
  drive: 2.5
  layers:
    - {hz: [165, 0.07, 73, 0.3, 41], drive: 1.8, attack: 0.004, decay: 0.55}
    - {wave: triangle, hz: [330, 0.12, 110], decay: 0.25, gain: -5}
    - {wave: noise, lowpass: [2200, 0.05, 700, 0.35, 160], resonance: 1.8, decay: 0.55, gain: 7}

offer_take:
  peak: -15
  notes: e5 a5+e6
  step: 0.07
  reverb: 0.3
  layers:
    - {wave: triangle, ratio: [0.84, 0.03, 1], fm: [2, [1, 0.15, 0.2]], attack: 0.006, decay: 0.26}
    - {wave: noise, lowpass: 3000, resonance: 3, highpass: 1200, decay: 0.02, gain: -4}

round_load:
  peak: -9
  drive: 2
  reverb: 0.35
  layers:
    # The round slides in.
    - {hz: 1175, fm: [1.41, [3, 0.03, 0.5]], decay: 0.04, gain: -7}
    - {wave: noise, lowpass: [1200, 0.12, 3500], resonance: 4, highpass: 700, tremolo: [60, 0.6],
       attack: 0.09, decay: 0.04, gain: -6}
    # The breech shuts.
    - {hz: [260, 0.05, 73], drive: 2.5, at: 0.14, decay: 0.2}
    - {wave: noise, lowpass: [7000, 0.05, 1200], at: 0.14, decay: 0.08, gain: 1}
    - {hz: 587, fm: [2.76, [3, 0.1, 0.4]], at: 0.14, decay: 0.17, gain: -6}
    # It charges, and is ready.
    - {wave: saw, hz: [220, 0.28, 880], unison: [3, 12], lowpass: [700, 0.28, 4500], resonance: 2,
       tremolo: [30, 0.4], at: 0.22, attack: 0.26, decay: 0.08, gain: -8}
    - {hz: 1760, fm: [2, [0.8, 0.2, 0.1]], at: 0.5, decay: 0.36, gain: -8}
    - {hz: 1318.5, at: 0.5, decay: 0.36, gain: -9}
