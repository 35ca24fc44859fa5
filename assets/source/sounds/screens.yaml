# Menus and jingles.
# The keys are those of Effect in tools/bake/effects.py and Layer in synth.py.

stage_clear:
  peak: -9
  notes: a3+e4+a4 c#5 e5 f4+c5+f5 . g4+d5+g5 . a3+e4+c#5+e5+a5
  step: 0.105
  reverb: 0.7
  layers:
    - {wave: saw, unison: [3, 10], lowpass: [1500, 0.04, 5500, 0.4, 1500], attack: 0.008, decay: 0.55}
    - {ratio: 2, fm: [2, [1, 0.3, 0.1]], decay: 0.75, gain: -11}

game_over:
  peak: -10
  notes: d3+f4+a4 g4 bb2+d4+f4 a2+c#4+e4 d2+d3+a3+d4
  step: 0.23
  reverb: 0.8
  layers:
    - {wave: saw, unison: [3, 9], lowpass: [2400, 0.5, 600], attack: 0.015, decay: 0.65}
    - {wave: triangle, vibrato: [5, 20], decay: 0.85, gain: -5}

menu_move:
  peak: -19
  layers:
    - {wave: triangle, hz: 1175, fm: [2, [1, 0.03, 0.1]], decay: 0.06}
    - {hz: 587, decay: 0.04, gain: -6}

menu_select:
  peak: -14
  notes: a5 e6
  step: 0.06
  layers: &menu_tone
    - {wave: square, lowpass: [5000, 0.12, 1500], decay: 0.2}
    - {ratio: 0.5, decay: 0.12, gain: -3}

menu_back: {peak: -16, notes: d5 a4, step: 0.06, layers: *menu_tone}
