# The player's torpedoes and what they meet.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

# One note for each slot of the magazine: root, fourth, fifth, octave.
torpedo: &torpedo
  peak: -18
  notes: a4
  layers:
    - {wave: triangle, ratio: [2, 0.012, 1], fm: [2, [1.4, 0.06, 0.1]], decay: 0.14}
    - {ratio: [1, 0.05, 0.25], decay: 0.07, gain: -6}
    - {wave: noise, lowpass: [5000, 0.05, 1200], highpass: 900, decay: 0.05, gain: -9}
torpedo_2: {<<: *torpedo, notes: d5}
torpedo_3: {<<: *torpedo, notes: e5}
torpedo_4: {<<: *torpedo, notes: a5, peak: -19}

hit:
  peak: -20
  drive: 3
  layers:
    - {wave: noise, lowpass: [4500, 0.05, 900], resonance: 1.6, highpass: 400, decay: 0.07}
    - {wave: triangle, hz: [420, 0.04, 150], decay: 0.06, gain: -2}

deflect:
  peak: -20
  layers:
    - {hz: [2100, 0.1, 1950], fm: [1.41, [1.6, 0.08, 0.2]], decay: 0.13}
    - {hz: 1310, decay: 0.07, gain: -5}
    - {wave: noise, highpass: 3000, lowpass: 8000, decay: 0.02, gain: -5}

hold:
  peak: -15
  drive: 2.5
  layers:
    - {wave: saw, hz: [660, 0.08, 220], unison: [2, 25], lowpass: [3000, 0.3, 500],
       resonance: 3, tremolo: [26, 0.7], attack: 0.01, decay: 0.42}
    - {hz: [880, 0.08, 440], attack: 0.02, decay: 0.3, gain: -6}

reflect:
  peak: -16
  layers:
    - {hz: [700, 0.03, 500, 0.12, 2200], fm: [1.5, [2, 0.2, 0.3]], decay: 0.26}
    - {hz: 2960, unison: [2, 12], decay: 0.2, gain: -11}

burst:
  peak: -15
  drive: 3
  layers:
    - {hz: [320, 0.07, 80], drive: 2, decay: 0.16, gain: -3}
    - {wave: noise, lowpass: [1500, 0.03, 6000, 0.2, 1200], resonance: 2, highpass: 500,
       tremolo: [45, 0.6], decay: 0.3}
