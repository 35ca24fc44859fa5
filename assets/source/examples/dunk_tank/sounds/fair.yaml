# Dunk tank. The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

roll_up:
  peak: -11
  notes: g4 c5 e5 g5+c4 . e5 g5+c6+e4
  step: 0.09
  reverb: 0.4
  layers: &steam_organ
    - {wave: triangle, vibrato: [7, 25], attack: 0.01, decay: 0.4}
    - {wave: square, ratio: 2, lowpass: 3000, decay: 0.25, gain: -12}

time_up:
  peak: -10
  notes: g5+c4 f#5 g5 e5+g3 . d5+b3 . c5+e4+c3
  step: 0.13
  reverb: 0.6
  layers: *steam_organ

throw:
  peak: -17
  layers:
    - {wave: noise, lowpass: [3200, 0.3, 600], resonance: 3, highpass: 300, attack: 0.05, decay: 0.3}

thud:
  peak: -13
  drive: 2
  layers:
    - {hz: [210, 0.07, 80], decay: 0.18}
    - {wave: noise, lowpass: 1100, decay: 0.07, gain: -5}

bell:
  peak: -10
  notes: e6 e6
  step: 0.08
  reverb: 0.3
  layers:
    - {fm: [2.76, [1.6, 0.3, 0.3]], decay: 0.8}
    - {wave: noise, highpass: 2000, decay: 0.02, gain: -6}

splash:
  peak: -9
  drive: 2
  layers:
    - {hz: [260, 0.12, 70], decay: 0.22, gain: -3}
    - {wave: noise, lowpass: [1500, 0.08, 7000, 0.8, 1400], highpass: 400, attack: 0.03, decay: 0.9}
    - {hz: [300, 0.08, 700], at: 0.35, decay: 0.1, gain: -10}
    - {hz: [380, 0.08, 900], at: 0.5, decay: 0.1, gain: -11}
    - {hz: [460, 0.08, 1200], at: 0.62, decay: 0.1, gain: -13}

tick:
  peak: -14
  layers:
    - {hz: [1300, 0.01, 980], fm: [1.6, [1.2, 0.03, 0.1]], decay: 0.09}
