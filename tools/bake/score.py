"""Turn the sections of a track into notes. assets/source/music/README.md has the notation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from synth import amplitude, note_number, semitone

BAR = 16  # steps
# Semitones from the root to the third, the fifth and any further tone.
CHORDS = {
    "": [0, 4, 7],
    "m": [0, 3, 7],
    "dim": [0, 3, 6],
    "sus": [0, 5, 7],
    "7": [0, 4, 7, 10],
    "m7": [0, 3, 7, 10],
    "maj7": [0, 4, 7, 11],
}
STROKES = {"X": 1.0, "x": 0.7, "o": 0.4}
DRUM_NOTE = 60  # drums have their own pitch, so any note would do

Chord = list[int]
Line = str | list["Line"]


@dataclass
class Note:
    start: float  # steps
    length: float
    pitch: int
    strength: float = 1


def flatten(line: Line) -> str:
    return " | ".join(map(flatten, line)) if isinstance(line, list) else line


def read_chord(name: str) -> Chord:
    match = re.fullmatch(f"([A-G][#b]?)({'|'.join(CHORDS)})", name)
    if not match:
        raise ValueError(f"'{name}' is not a chord such as D, F#m or Bbmaj7")
    return [semitone(match[1]) + interval for interval in CHORDS[match[2]]]


def read_harmony(text: str) -> list[Chord]:
    """The chord at every step."""
    bars = [[read_chord(name) for name in bar.split("/")] for bar in text.split()]
    return [bar[step * len(bar) // BAR] for bar in bars for step in range(BAR)]


def pitches(symbol: str, chord: Chord, lowest: int) -> list[int]:
    if symbol == ".":
        return []
    if symbol == "x":
        return [lowest + (tone - lowest) % 12 for tone in chord]
    if symbol.isdigit():
        octave, degree = divmod(int(symbol) - 1, 7)
        if degree not in (0, 2, 4):
            raise ValueError(
                f"'{symbol}' is not a chord tone: use 1, 3, 5, 8, 10, 12..."
            )
        root = lowest + (chord[0] - lowest) % 12
        return [root + 12 * octave + chord[degree // 2] - chord[0]]
    return [note_number(symbol)]


def read_line(line: Line, harmony: list[Chord], lowest: int) -> Iterator[Note]:
    """The notes of a line, which repeats until the harmony ends."""
    bars = flatten(line).split("|")
    if len(harmony) // BAR % len(bars):
        raise ValueError(
            f"{len(bars)} bars do not fit the chords: '{bars[0].strip()}'..."
        )
    length = 4
    for index, bar_start in enumerate(range(0, len(harmony), BAR)):
        bar = bars[index % len(bars)]
        events, total = [], 0
        for token in bar.split():
            symbols, _, steps = token.partition(":")
            length = int(steps or length)
            events.append((total, length, symbols))
            total += length
        if total < 1 or BAR % total:
            raise ValueError(f"'{bar.strip()}' has {total} steps, and a bar has {BAR}")
        for repeat in range(bar_start, bar_start + BAR, total):
            for offset, held, symbols in events:
                for symbol in symbols.split("+"):
                    for pitch in pitches(symbol, harmony[repeat + offset], lowest):
                        yield Note(repeat + offset, held, pitch)


def read_drums(
    line: str, bars: int, grooves: dict[str, Any]
) -> Iterator[tuple[str, Note]]:
    """Each stroke and its drum. A stroke is held to the end of its bar."""
    sequence = []
    for token in line.split():
        names, _, count = token.partition("*")
        sequence += [names.split("+")] * int(count or 1)
    for bar in range(bars):
        for name in sequence[bar % len(sequence)]:
            for drum, grid in grooves[name].items():
                for index, stroke in enumerate(grid):
                    step = index * BAR / len(grid)
                    if stroke != ".":
                        yield (
                            drum,
                            Note(
                                bar * BAR + step, BAR - step, DRUM_NOTE, STROKES[stroke]
                            ),
                        )


def arrange(
    sections: list[dict[str, Any]], lowest: dict[str, int], grooves: dict[str, Any]
) -> tuple[dict[str, list[Note]], int]:
    """The notes of each instrument, and the length of it all in bars."""
    parts = defaultdict(list)
    start = 0
    for section in sections:
        harmony = read_harmony(section["chords"])
        for name, line in section.items():
            if name in ("chords", "gain"):
                continue
            if name == "drums":
                notes = list(read_drums(line, len(harmony) // BAR, grooves))
            else:
                notes = [
                    (name, note) for note in read_line(line, harmony, lowest[name])
                ]
            for instrument, note in notes:
                note.start += start
                note.strength *= amplitude(section.get("gain", 0))
                parts[instrument].append(note)
        start += len(harmony)
    return parts, start // BAR
