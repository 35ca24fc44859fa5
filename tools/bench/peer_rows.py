"""The rows that set the game beside starfighter, LÖVE and pygame."""

import functools
import importlib.util
import itertools
import os
import shutil
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass

from figures import Figure, Target
from lab import (
    ASSETS,
    HERE,
    NS_PER_MS,
    NS_PER_SECOND,
    Lab,
    Note,
    Sample,
    Subject,
    TrialError,
    Word,
)

STARFIGHTER = shutil.which("starfighter", path=f"{os.environ['PATH']}:/usr/games")
LOVE = shutil.which("love")
HAS_PYGAME = importlib.util.find_spec("pygame") is not None

STAGE_ONE = ["--stage", "1", "--seed", "1", "--window", "800x600"]
STARTS = 21
PLAY_SECONDS = 11  # So that the middles of the first and the last are ten apart.
FRAME_RATE = 60
STARFIGHTER_INTRO_SECONDS = 18


def first_frame_ms(lab: Lab, command: list[Word]) -> float:
    with lab.start(command) as subject:
        return (subject.next_frame().time_ns - subject.started_ns) / NS_PER_MS


def start(lab: Lab) -> Iterator[Figure]:
    default, software, peer = [], [], []
    game = lab.game()
    for _ in range(STARTS):
        default.append(first_frame_ms(lab, game))
        software.append(first_frame_ms(lab, [*game, "--renderer", "software"]))
        if STARFIGHTER:
            peer.append(first_frame_ms(lab, [STARFIGHTER]))
    theirs = statistics.median(peer) if peer else None
    for name, times in (("default", default), ("software", software)):
        target = Target(f"First frame, {name} / starfighter", "<=", 0.5)
        yield target.compare(statistics.median(times), theirs, "ms")


@dataclass
class Flight:
    """Some seconds of a game's first stage, with the trigger held."""

    sample: Sample
    peak_megabytes: float


def fly(lab: Lab, subject: Subject, trigger: str) -> Flight:
    with lab.display.holding(trigger):
        time.sleep(2)
        sample = subject.sample(PLAY_SECONDS)
    if len(sample.frames) < PLAY_SECONDS * FRAME_RATE / 4:
        raise TrialError(f"{subject.name} is not in play")
    return Flight(sample, subject.peak_megabytes())


@functools.cache
def our_flight(lab: Lab, *options: str) -> Flight:
    with lab.start(lab.game(*STAGE_ONE, *options)) as game:
        return fly(lab, game, "space")


@functools.cache
def their_flight(lab: Lab) -> Flight | None:
    if not STARFIGHTER:
        return None
    with lab.start([STARFIGHTER]) as peer:
        for _ in range(2 * STARFIGHTER_INTRO_SECONDS):
            lab.display.tap(
                "Return"
            )  # Through the title, the menu, the story and the briefing.
            time.sleep(0.4)
        return fly(lab, peer, "Return")


def memory(lab: Lab) -> Iterator[Figure]:
    ours, peer = our_flight(lab, "--renderer", "software"), their_flight(lab)
    target = Target("Peak memory in play / starfighter", "<=", 0.5)
    yield target.compare(
        ours.peak_megabytes, peer.peak_megabytes if peer else None, "MB"
    )


def cpu(lab: Lab) -> Iterator[Figure]:
    ours, peer = our_flight(lab), their_flight(lab)
    target = Target("CPU in stage 1 at 800x600 / starfighter", "<=", 0.5)
    yield target.compare(
        ours.sample.cpu_percent, peer.sample.cpu_percent if peer else None, "%"
    )


def deviation_ms(frames: list[Note]) -> float:
    """The 99th percentile of how far an interval is from the usual one."""
    intervals = [
        after.time_ns - before.time_ns for before, after in itertools.pairwise(frames)
    ]
    usual = statistics.median(intervals)
    return (
        statistics.quantiles((abs(each - usual) for each in intervals), n=100)[-1]
        / NS_PER_MS
    )


def drift_ms(frames: list[Note]) -> float:
    """How far frames move off a perfect beat. Following it second by second allows for skips."""
    period = NS_PER_SECOND / FRAME_RATE
    beats = [float(frames[0].time_ns)]
    for _, second in itertools.groupby(
        frames, lambda frame: (frame.time_ns - frames[0].time_ns) // NS_PER_SECOND
    ):
        gaps = (
            (frame.time_ns - beats[-1] + period / 2) % period - period / 2
            for frame in second
        )
        beats.append(beats[-1] + statistics.median(gaps))
    return abs(beats[PLAY_SECONDS] - beats[1]) / NS_PER_MS


def pacing(lab: Lab) -> Iterator[Figure]:
    frames, peer = our_flight(lab).sample.frames, their_flight(lab)
    target = Target("Frame interval, p99 deviation / starfighter", "<=", 1)
    theirs = deviation_ms(peer.sample.frames) if peer else None
    yield target.compare(deviation_ms(frames), theirs, "ms")
    yield Target("Drift in 10 s", "<", 1, " ms").judge(drift_ms(frames))


def allocations(lab: Lab) -> Iterator[Figure]:
    frames = our_flight(lab).sample.frames
    count = frames[-1].allocations - frames[0].allocations
    detail = f"{count} in {len(frames)} frames, after {frames[0].allocations} to start"
    yield Target("Allocations by our code, a frame", "<=", 0, "").judge(
        count / len(frames), detail
    )


def cpu_ms_a_frame(lab: Lab, command: list[Word]) -> float:
    with lab.start(command) as subject:
        time.sleep(1)
        frames = subject.sample(3).frames
    return (frames[-1].cpu_ns - frames[0].cpu_ns) / (len(frames) - 1) / NS_PER_MS


def sprites(lab: Lab) -> Iterator[Figure]:
    image = ASSETS / "images/bullet_orb.png"
    # Without this, SDL would send pygame's picture through OpenGL, at a great cost.
    python: list[Word] = ["env", "SDL_FRAMEBUFFER_ACCELERATION=0", sys.executable]
    ours = cpu_ms_a_frame(lab, [lab.tool("sprites")])
    love = cpu_ms_a_frame(lab, [LOVE, HERE / "love", image]) if LOVE else None
    yield Target("10,000 sprites, CPU a frame / LÖVE", "<=", 0.25).compare(
        ours, love, "ms"
    )
    script = HERE / "pygame_sprites.py"
    pygame = cpu_ms_a_frame(lab, [*python, script, image]) if HAS_PYGAME else None
    yield Target("10,000 sprites, CPU a frame / pygame", "<", 1).compare(
        ours, pygame, "ms"
    )
