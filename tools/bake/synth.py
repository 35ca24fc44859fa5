"""The synthesiser behind every effect, instrument and drum.

A patch is a list of layers that sound together. A layer is an oscillator, then
distortion, filters and an envelope. A signal is two rows of samples, left and right.
"""

# PyYAML comes without type annotations.
# mypy: disable-error-code="import"

import re
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Response = NDArray[np.complex128]
# A constant, or [value, seconds, value, ...]: a glide from each value to the next.
Curve = float | list[float]

RATE = 44100
TABLE_SIZE = 4096
HIGHEST_HARMONIC_HZ = 18000
# The strength of harmonic k in each wave.
WAVES: dict[str, Callable[[Signal], Any]] = {
    "sine": lambda k: k == 1,
    "triangle": lambda k: np.sin(k * np.pi / 2) / k**2,
    "square": lambda k: k % 2 / k,
    "pulse": lambda k: np.sin(k * np.pi / 4) / k,
    "saw": lambda k: 1 / k,
}


@dataclass
class Layer:
    """One layer of a patch, with the keys that it has in the sources."""

    wave: str = "sine"  # one of WAVES, or noise
    hz: Curve = 0  # a fixed pitch; without it the layer follows the note
    ratio: Curve = 1  # multiplies the pitch
    unison: Sequence[int] = (1, 0)  # voices, cents either side
    vibrato: Sequence[float] = (0, 0)  # Hz, cents; it grows over 0.3 s
    fm: tuple[float, Curve] = (1, 0)  # the modulator's ratio and depth
    drive: float = 0  # distortion, from about 1 (warm) to 10
    lowpass: Curve = 0  # Hz
    resonance: float = 0.7  # of the low-pass filter
    highpass: Curve = 0  # Hz
    tremolo: Sequence[float] = (0, 0)  # Hz, depth from 0 to 1
    attack: float = 0.002  # seconds
    decay: float = 0.3  # seconds to reach the sustain level
    sustain: float = 0  # level while the note is held, from 0 to 1
    release: float = 0.05  # seconds to fade after a sustained note
    at: float = 0  # seconds late
    gain: float = 0  # dB


def read_integer(_: Any, node: Any) -> int | str:
    """Left to itself, PyYAML takes the note 1:16 for a number in base 60."""
    return str(node.value) if ":" in node.value else int(node.value)


def read_source(path: Path) -> dict[str, Any]:
    yaml.SafeLoader.add_constructor("tag:yaml.org,2002:int", read_integer)
    return dict(yaml.safe_load(path.read_bytes()))


def write_sound(signal: Signal, path: Path, *options: str) -> None:
    """Save through sox, whose -R and -D make the same bytes on every run."""
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["-t", "f64", "-r", str(RATE), "-c", str(len(signal)), "-"]
    command = ["sox", "-R", "-D", *raw, *options, str(path.absolute())]
    subprocess.run(command, input=signal.T.tobytes(), check=True)


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def semitone(name: str) -> int:
    """Semitones above C of a name such as g, F# or bb."""
    return "c d ef g a b".index(name[0].lower()) + {"": 0, "#": 1, "b": -1}[name[1:]]


def note_number(name: str) -> int:
    """The MIDI number of a note such as c4 (middle C), f#5 or bb2."""
    if not re.fullmatch(r"[a-gA-G][#b]?\d", name):
        raise ValueError(f"'{name}' is not a note such as c4, f#5 or bb2")
    return semitone(name[:-1]) + 12 * (int(name[-1]) + 1)


def follow(curve: Curve, time: Signal) -> Signal:
    if not isinstance(curve, list):
        return np.full_like(time, curve)
    return np.exp(np.interp(time, np.cumsum([0, *curve[1::2]]), np.log(curve[::2])))


def lowpass(hz: Signal, cutoff: float, resonance: float = 0.7) -> Response:
    s = 1j * hz / cutoff
    return np.asarray(1 / (s * s + s / resonance + 1))


def highpass(hz: Signal, cutoff: float) -> Response:
    return np.asarray(lowpass(hz, cutoff) * -((hz / cutoff) ** 2))


def frequencies(length: int) -> Signal:
    return np.fft.rfftfreq(length, 1 / RATE)


def shape(signal: Signal, response: Response) -> Signal:
    """Filter as a loop: what rings past the end comes round to the start."""
    return np.fft.irfft(np.fft.rfft(signal) * response, signal.shape[-1])


def sweep(signal: Signal, cutoff: Signal, resonance: float | None) -> Signal:
    """A moving filter, as a cross-fade of fixed ones a third of an octave apart.

    It is a low-pass with the given resonance, or a high-pass if there is none.
    """
    size = 1 << (len(cutoff) + 2048).bit_length()
    spectrum, hz = np.fft.rfft(signal, size), frequencies(size)
    position = 3 * np.log2(cutoff / cutoff.min())
    result = np.zeros_like(signal)
    for band in range(int(np.ceil(position.max())) + 1):
        corner = cutoff.min() * 2 ** (band / 3)
        if resonance is None:
            response = highpass(hz, corner)
        else:
            response = lowpass(hz, corner, resonance) * lowpass(hz, 2 * corner)
        weight = np.maximum(0, 1 - np.abs(position - band))
        result += np.fft.irfft(spectrum * response)[:, : len(cutoff)] * weight
    return result


def oscillate(layer: Layer, note: int, time: Signal) -> Signal:
    random = np.random.RandomState(note)
    if layer.wave == "noise":
        return random.normal(0, 0.7, (2, len(time))) + random.normal(0, 0.7, len(time))
    hz = follow(layer.hz or 440 * 2 ** ((note - 69) / 12), time)
    speed, cents = layer.vibrato
    bend = cents * np.minimum(1, time / 0.3) * np.sin(2 * np.pi * speed * time)
    hz *= follow(layer.ratio, time) * 2 ** (bend / 1200)
    # Harmonics too high for the sample rate would fold back as false notes.
    harmonics = np.arange(1, min(HIGHEST_HARMONIC_HZ / hz.max(), TABLE_SIZE / 8))
    table = np.fft.irfft(np.append(0, -1j * WAVES[layer.wave](harmonics)), TABLE_SIZE)
    table = np.append(table, table[0]) / table.max()
    voices, detune = layer.unison
    result = np.zeros((2, len(time)))
    for side in np.linspace(-1, 1, voices) * (voices > 1):
        phase = np.cumsum(hz) * 2 ** (side * detune / 1200) / RATE
        phase += abs(side) * random.rand()
        modulator = np.sin(2 * np.pi * layer.fm[0] * phase) * follow(layer.fm[1], time)
        place = (phase + modulator / (2 * np.pi)) % 1 * TABLE_SIZE
        voice = np.interp(place, np.arange(TABLE_SIZE + 1), table)
        result += np.outer([1 - 0.7 * side, 1 + 0.7 * side], voice / np.sqrt(voices))
    return result


def play_layer(layer: Layer, note: int, held: float) -> Signal:
    seconds = held + layer.release if layer.sustain else layer.attack + layer.decay
    time = np.arange(round(seconds * RATE), dtype=np.float64) / RATE
    signal = oscillate(layer, note, time)
    if layer.drive:
        signal = np.tanh(signal * layer.drive)
    if layer.lowpass:
        signal = sweep(signal, follow(layer.lowpass, time), layer.resonance)
    if layer.highpass:
        signal = sweep(signal, follow(layer.highpass, time), None)
    fall = np.clip(1 - (time - layer.attack) / layer.decay, 0, 1) ** 3
    level = np.minimum(1, time / layer.attack)
    level *= layer.sustain + (1 - layer.sustain) * fall
    if layer.sustain:
        level *= np.minimum(1, (seconds - time) / layer.release) ** 2
    speed, depth = layer.tremolo
    level *= 1 - depth * np.sin(np.pi * speed * time) ** 2
    return np.asarray(signal * level * amplitude(layer.gain))


def overlay(sounds: Sequence[tuple[float, Signal]]) -> Signal:
    """Add up sounds that each start at their own time in seconds."""
    placed = [(round(at * RATE), sound) for at, sound in sounds]
    result = np.zeros((2, max(start + sound.shape[1] for start, sound in placed)))
    for start, sound in placed:
        result[:, start : start + sound.shape[1]] += sound
    return result


def play(patch: Sequence[dict[str, Any]], note: int, held: float) -> Signal:
    layers = [Layer(**keys) for keys in patch]
    return overlay([(layer.at, play_layer(layer, note, held)) for layer in layers])


def room(seconds: float, length: int) -> Response:
    """Reverberation: noise that falls 60 dB in the given time, the treble sooner."""
    time = np.arange(round(seconds * RATE)) / RATE
    noise = np.random.RandomState(0).normal(size=(2, len(time)))
    noise *= np.clip((time - 0.015) / 0.02, 0, 1) * 0.001 ** (time / seconds)
    noise = sweep(noise, follow([9000, seconds, 1800], time), 0.7)
    noise /= np.sqrt(np.sum(noise**2) / 2)
    return np.asarray(
        np.fft.rfft(noise, length) * highpass(frequencies(length), 280) / 2
    )
