"""The rows that watch the game alone, in a window."""

import json
import random
import statistics
import time
from collections.abc import Iterator
from typing import Any

from figures import Figure, Target
from lab import ASSETS, HERE, NS_PER_MS, NS_PER_SECOND, Lab, TrialError, Word
from peer_rows import FRAME_RATE, STAGE_ONE, our_flight

PRESSES = 20
FROM_SECOND, TO_SECOND = 4, 10  # The part of a run whose frames are counted.

# Nothing moves but the ship, so the first changed frame shows the key press.
STILL_SCENE = """
start: {waves: false}
ship: {flame: {size: 0}, bubble: {size: 0}}
stars: {look: {size: 0}, stretch: 0}
stages: {beacon: {scenery: none}}
"""


def frame_rate(lab: Lab, name: str, *options: Word, settings: str = "") -> Figure:
    command = lab.game(*options, settings=settings)
    with lab.start(command) as game, lab.display.holding("space"):
        time.sleep(FROM_SECOND)
        sample = game.sample(TO_SECOND - FROM_SECOND)
    frames = sample.frames
    rate = (len(frames) - 1) * NS_PER_SECOND / (frames[-1].time_ns - frames[0].time_ns)
    busy_ms = statistics.median(
        (
            frame.time_ns
            - max(poll.time_ns for poll in sample.polls if poll.time_ns < frame.time_ns)
        )
        / NS_PER_MS
        for frame in frames[1:]
    )
    detail = (
        f"{rate:.1f}; a frame takes {busy_ms:.1f} ms; CPU {sample.cpu_percent:.0f} %"
    )
    return Target(name, ">=", FRAME_RATE, " fps").judge(round(rate), detail)


def states_at_each_end(lab: Lab, *options: Word) -> Iterator[Any]:
    """From `sim`, to confirm that the run shows what its row says."""
    for second in (FROM_SECOND, TO_SECOND):
        sim = lab.game("sim", *options, "--ticks", str(second * FRAME_RATE))
        yield json.loads(lab.finish(sim)[0])


def confirm_bullets(lab: Lab, *options: Word) -> None:
    for state in states_at_each_end(lab, *options, "--hold", "fire"):
        live = len(state["magazines"]["bullets"]["in_use"])
        if live < 5000:
            raise TrialError(f"the run has {live} bullets, not 5,000")


def bullets(lab: Lab) -> Iterator[Figure]:
    options = ["--mod", "stress", "--mode", "stress"]
    confirm_bullets(lab, *options)
    options += ["--window", "1920x1080"]
    yield frame_rate(lab, "5,000 bullets at 1920x1080", *options)


def scripts(lab: Lab) -> Iterator[Figure]:
    swirl = lab.mod((HERE / "swirl.yaml").read_text())
    options: list[Word] = ["--mod", swirl, "--pattern", "swirl", "--invincible"]
    confirm_bullets(lab, *options)
    options += ["--window", "1920x1080", "--renderer", "software"]
    yield frame_rate(lab, "5,000 scripted bullets at 1920x1080", *options)
    yield frame_rate(
        lab, "The same in high contrast", *options, settings="high_contrast: true"
    )


def boss(lab: Lab) -> Iterator[Figure]:
    warp_four = lab.mod("start: {warp: 4}")
    phase = lab.finish([lab.tool("busiest"), ASSETS, warp_four])[0].strip()
    options = [
        "--wave",
        phase,
        "--difficulty",
        "hard",
        "--invincible",
        "--window",
        "1280x720",
    ]
    yield frame_rate(
        lab, f"Boss {phase}, warp 4, 1280x720", "--mod", warp_four, *options
    )


def recalls(lab: Lab) -> Iterator[Figure]:
    options = ["--autopilot", "--players", "2", "--ship", "wasp", "--invincible"]
    options += ["--rounds", "burst,arc,ricochet,fork,mine,ward", "--difficulty", "hard"]
    options += ["--wave", "gatekeeper-portcullis"]
    first, last = states_at_each_end(lab, *options)
    if last["recalls"] - first["recalls"] < 2:
        raise TrialError("the autopilot makes too few recalls")
    options += ["--window", "1280x720"]
    yield frame_rate(lab, "Two players' full recalls, 1280x720", *options)


def latency(lab: Lab) -> Iterator[Figure]:
    """The game asks for input once a tick, so its polls count the ticks."""
    chance = random.Random(1)
    for name, interpolate, bound in (("on", "true", 2), ("off", "false", 1)):
        command = lab.game(
            *STAGE_ONE,
            "--mod",
            lab.mod(STILL_SCENE),
            settings=f"interpolate: {interpolate}",
        )
        ticks, delays_ms = [], []
        with lab.start(command) as game:
            game.wait_until_still(2)  # The stage's title comes and goes.
            for press in range(PRESSES):
                game.wait_until_still(0.2)
                time.sleep(chance.random() / FRAME_RATE)
                with lab.display.holding(
                    "Left" if press % 2 else "Right"
                ) as pressed_ns:
                    shown_ns = game.next_frame(pressed_ns).time_ns
                polls = game.notes("poll", pressed_ns)
                ticks.append(sum(poll.time_ns < shown_ns for poll in polls))
                delays_ms.append((shown_ns - pressed_ns) / NS_PER_MS)
        detail = f"median {statistics.median(delays_ms):.1f} ms, worst {max(delays_ms):.1f} ms"
        target = Target(
            f"Key to picture in ticks, interpolation {name}", "<=", bound, ""
        )
        yield target.judge(max(ticks), detail)


def idle(lab: Lab) -> Iterator[Figure]:
    seconds = 4
    playing = our_flight(lab).sample.cpu_percent
    with lab.start(lab.game("--window", "800x600")) as game:
        time.sleep(2)
        menu = game.sample(seconds).cpu_percent
    yield Target("CPU in the title's menu / in play", "<=", 1).compare(
        menu, playing, "%"
    )
    with lab.start(lab.game(*STAGE_ONE)) as game:
        time.sleep(2)
        lab.display.tap("Escape")
        time.sleep(1)
        paused = game.sample(seconds).cpu_percent
    yield Target("CPU paused / in play", "<=", 1).compare(paused, playing, "%")
    with lab.start(lab.game(*STAGE_ONE)) as game:
        time.sleep(2)
        lab.display.minimise("^Warp Magazine")
        time.sleep(1)
        yield Target("CPU minimised", "<", 2, " %").judge(
            game.sample(seconds).cpu_percent
        )
