# F major: the title's theme, slow, on the way home.
tempo: 90
reverb: 3.2
mix:
  piano: {level: -4, lowest: c3}
  pad: {duck: 0.2}
  kick: {level: -6}
  snare: {level: -9, reverb: 0.7}
  deep_bass: {level: -5, duck: 0}
sections:
  - chords: F C Dm7 Bbmaj7 F Am7 Bb Csus/C
    flute:
      - &call f4:3 bb4 c5:2 f5:8 | e5:3 f5 g5:2 c5:8 | d5:3 e5 f5:2 a5:6 g5:2 | f5:6 d5:2 bb4:4 c5:2 d5
      - c5:3 f5 g5:2 a5:8 | c6:6 a5:2 g5:4 e5 | f5:3 g5 a5:2 bb5:4 a5:2 f5 | g5:12 .:4
    piano: &rocking 1:2 5 8 10 12 10 8 5
    deep_bass: 1:8
    drums: ticks+crash ticks*3 half_time*3 turn
  - # Looking back
    chords: Bbmaj7 C Am7 Dm7 Gm7 A7 Dm7/Bb Csus/C
    bell:
      - .:2 d5 f5 a5 d6:6 c6:2 | c6:4 g5 e5:8 | .:2 c5 e5 g5 c6:6 a5:2 | a5:4 f5 d5:8
      - .:2 d5 g5 a5 bb5:6 d6:2 | c#6:6 a5:2 e5:4 g5 | f5:3 a5 d6:2 d6:3 bb5 f5:2 | g5:8 c6
    piano: *rocking
    choir: x:8
    deep_bass: 1:6 1:2 1:4 5
    drums: half_time*3 turn ballad*3 toms+rise
  - # Home
    gain: 1.5
    chords: F C Dm7 Bbmaj7 Gm7 C Db/Eb F
    brass:
      - *call
      - bb5:3 a5 g5:2 d6:8 | c6:6 bb5:2 g5:4 e5 | ab5:3 f5 ab5:2 bb5:3 g5 bb5:2 | a5:14 .:2
    piano: *rocking
    pad: x:8
    glass: .:8 15:2 12 10 8
    deep_bass: 1:6 1:2 1:4 8:2 5
    drums: ballad+crash ballad*2 turn ballad*2 toms ticks+crash
