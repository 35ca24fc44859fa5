"""Bake sound effects: effects.py SOURCE_DIRECTORY OUTPUT_DIRECTORY [NAME...]

Each YAML file in the source directory maps names to the keys of Effect.
"""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import synth
from synth import RATE, Signal


@dataclass
class Effect:
    layers: list[dict[str, Any]]  # a patch: see Layer in synth.py
    peak: float  # dBFS: the effect's place in the mix
    notes: str = "a4"  # played in turn; + joins a chord and . is a rest
    step: float = 0.1  # seconds from one note to the next, and how long each is held
    reverb: float = 0  # seconds of tail
    drive: float = 1.3  # saturation of the whole: more is denser at the same peak
    stereo: bool = False  # keeps the width of unison, noise and reverb; twice the size


def render(effect: Effect) -> Signal:
    signal = synth.overlay(
        [
            (index * effect.step, synth.play(effect.layers, note, effect.step))
            for index, chord in enumerate(effect.notes.split())
            if chord != "."
            for note in map(synth.note_number, chord.split("+"))
        ]
    )
    # A second of silence keeps the tails from coming round to the start.
    signal = np.pad(signal, ((0, 0), (0, round((1 + effect.reverb) * RATE))))
    length = signal.shape[1]
    if effect.reverb:
        signal += 0.4 * synth.shape(signal, synth.room(effect.reverb, length))
    if not effect.stereo:
        signal = signal.mean(0, keepdims=True)
    signal = np.tanh(effect.drive * signal / np.abs(signal).max())
    signal = synth.shape(signal, synth.highpass(synth.frequencies(length), 25))
    signal /= np.abs(signal).max()
    end = np.flatnonzero(np.abs(signal).max(0) > synth.amplitude(-44))[-1]
    fade = np.minimum(1, np.arange(end)[::-1] / (0.1 * end))
    return np.asarray(signal[:, :end] * fade * synth.amplitude(effect.peak))


def main(sources: str, output: str, *names: str) -> None:
    for path in sorted(Path(sources).glob("*.yaml")):
        for name, keys in synth.read_source(path).items():
            if names and name not in names:
                continue
            try:
                signal = render(Effect(**keys))
            except (KeyError, TypeError, ValueError) as error:
                sys.exit(f"{path}: {name}: {error!r}")
            synth.write_sound(signal, Path(output, f"{name}.wav"), "-b", "16")
            print(f"{output}/{name}.wav")


if __name__ == "__main__":
    main(*sys.argv[1:])
