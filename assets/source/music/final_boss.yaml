# G minor: organ and choir, and the title's theme turned to the minor.
tempo: 175
reverb: 2.6
mix:
  organ: {level: -3, lowest: d4}
  choir: {level: -5}
sections:
  - # Toccata
    chords: Gm Eb Cm D
    organ: &toccata 8:1 5 3 5 1 5 3 5 8 5 10 5 8 5 3 5
    choir: x:16
    guitar: 1+5:16
    bass: 1:2
    drums: war+crash war*2 roll+rise
  - &theme
    chords: Gm Gm Eb D Gm Bb Cm D
    razor:
      - &call g5:6 d5:2 g5 a5 bb5:4 | a5:2 g5 f#5 g5 d5:8 | eb5:6 g5:2 bb5:4 c6:2 bb5 | a5:6 f#5:2 d5:6 .:2
      - g5:6 d5:2 g5 bb5 d6:4 | d6:2 c6 bb5 c6 d6:4 f5 | eb6:6 c6:2 g5:4 c6 | a5:12 .:4
    choir: x:16
    guitar: &chug 1+5:2 1:1 1 1:2 1+5 1:1 1 1:2 1+5 1+5
    bass: &hunt 1:2 1:1 1 8:2 1
    drums: gallop+crash gallop*2 turn gallop*3 toms
  - <<: *theme
    chords: Gm Gm Eb D Cm Gm D Gm
    razor:
      - *call
      - c6:6 g5:2 c6 d6 eb6:4 | d6:6 bb5:2 g5:8 | a5:2 bb5 c6 a5 f#5:4 a5 | g5:12 .:4
    organ: .:2 x x:4 .:2 x x:4
    drums: thrash+crash thrash*2 turn thrash*3 toms
  - # Round the circle of fifths
    chords: Cm F Bb Eb Adim D Gm D
    organ: *toccata
    brass: eb5:12 c5:4 | f5:8 c5 | d5:12 bb4:4 | eb5:8 bb4 | c5:12 eb5:4 | d5:8 f#5 | g5:8 bb5 | a5:12 .:4
    bass: 1:4 5 8 5
    drums: breakbeat+crash breakbeat*6 toms
  - # The eye of the storm
    gain: -3
    chords: Eb Cm Dsus D
    bell: g5:6 bb5 eb6:4 | eb6:6 c6 g5:4 | a5:8 g5 | f#5:8 a5
    choir: x:16
    organ: 1+5:16
    bass: 1:16
    drums: heartbeat+crash heartbeat war roll+rise
  - &stand
    chords: Gm D Eb Cm Gm F Eb D
    brass:
      - &anthem g4:3 c5 d5:2 g5:8 | f#5:3 g5 a5:2 d5:8 | eb5:3 f5 g5:2 bb5:6 g5:2 | g5:6 eb5:2 c5:4 d5:2 eb5
      - d5:3 g5 a5:2 bb5:8 | c6:6 a5:2 f5:4 a5 | g5:3 a5 bb5:2 eb6:4 d6:2 bb5 | a5:12 .:4
    choir: x:16
    pluck: 1:1 5 8 10
    guitar: 1+5:6 1+5 1+5:4
    bass: 1:2 8
    drums: dance+crash dance*2 turn dance*3 toms
  - <<: *stand
    chords: Gm D Eb Cm Eb F Dsus D
    brass:
      - *anthem
      - g5:3 bb5 g5:2 eb6:8 | a5:3 c6 a5:2 f6:8 | d6:16 | d6:4 c6 a5 f#5
    organ: x:8
    guitar: *chug
    bass: *hunt
    drums: thrash+crash thrash*2 turn thrash+crash thrash breaks toms
warp:
  2: {chords: Gm Gm Gm Gm, drums: shake+congas*3 shake+congas_turn}
  3: {chords: Gm Gm Gm Gm, pulse: d4:1 d5 c5 d5 a4 d5 c5 d5 | d4:1 a4 d5 a4 c5 d5 a5 d5}
  4: {chords: Gm Gm Gm Gm, shimmer: d7:1 a6 c7 d6, drums: double_time*3 double_turn}
