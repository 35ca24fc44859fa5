# D major. The theme opens with the four notes of the torpedo magazine: root, fourth, fifth, octave.
tempo: 112
reverb: 2.6
sections:
  - # Fanfare
    chords: D C G Asus/A
    bell: d5:3 g5 a5:2 d6:8 | c5:3 f5 g5:2 c6:8 | b5:3 g5 d5:2 b5:8 | a5:16
    pad: x:8
    pluck: &ripple 1:1 5 8 10 12 10 8 5
    bass: 1:2
    drums: march+crash march*2 toms+rise
  - &theme
    chords: D A Bm G D F#m G Asus/A
    brass:
      - &call d4:3 g4 a4:2 d5:8 | c#5:3 d5 e5:2 a4:8 | b4:3 c#5 d5:2 f#5:6 e5:2 | d5:6 b4:2 g4:4 a4:2 b4
      - a4:3 d5 e5:2 f#5:8 | a5:6 f#5:2 e5:4 c#5 | d5:3 e5 f#5:2 g5:4 f#5:2 d5 | e5:12 .:4
    pad: x:8
    pluck: *ripple
    bass: 1:2 1 1 1:1 1 1:2 1 8 1
    drums: ballad+crash ballad*2 turn ballad*3 toms
  - # The theme again, with a descant and a bolder close
    <<: *theme
    chords: D A Bm G Em A Bb/C D
    brass:
      - *call
      - g5:3 f#5 e5:2 b5:8 | a5:6 g5:2 e5:4 c#5 | f5:3 d5 f5:2 g5:3 e5 g5:2 | a5:12 .:4
    glass: .:8 15:2 12 10 8
    bass: 1:1 1 8 1
    drums: dance+crash dance*2 turn dance*2 breaks dance+crash
  - # Bridge
    gain: -2
    chords: Bm Gmaj7 Em7 F#m Bm Gmaj7 Em7 F#
    flute:
      - .:2 f#5 b5 c#6 d6:6 c#6:2 | b5:6 f#5:2 d5:8 | .:2 e5 g5 a5 b5:6 g5:2 | a5:6 f#5:2 c#5:8
      - .:2 f#5 b5 c#6 d6:4 e6 | f#6:6 d6:2 b5:8 | d6:4 b5 g5 b5 | a#5:8 c#6
    piano: x:6 x x:4
    choir: x:16
    bass: 1:6 1:2 5:4 1
    drums: half_time*7 turn
  - # Climb back to the fanfare
    chords: G A Bb C
    brass: d5:3 g4 b4:2 d5:8 | e5:3 a4 c#5:2 e5:8 | f5:3 bb4 d5:2 f5:8 | g5:3 e5 g5:2 c6:8
    stab: x:3 x x:10
    pad: x:16
    pluck: *ripple
    bass: 1:1 1 8 1
    drums: dance+crash dance*2 roll+rise
