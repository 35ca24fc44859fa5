"""The rows that need no window. Each time is CPU time."""

import functools
import json
from collections.abc import Iterator
from pathlib import Path

from figures import Figure, Target
from lab import Lab, TrialError, Word

TICK_RATE = 60
TRIES = 5


def least_seconds(lab: Lab, *words: Word) -> float:
    return min(lab.finish(lab.game(*words))[1] for _ in range(TRIES))


def tick_us(lab: Lab, thousands: int) -> float:
    """A tick of the stress mod. A shorter run is subtracted, and with it loading and filling."""
    first, last = 210, 3600
    mod = lab.mod(f"patterns: {{spray_1: {{count: {thousands}}}}}")
    sim: list[Word] = [
        "sim",
        "--mod",
        "stress",
        "--mod",
        mod,
        "--mode",
        "stress",
        "--hold",
        "fire",
    ]
    state = json.loads(lab.finish(lab.game(*sim, "--ticks", str(first)))[0])
    live = len(state["magazines"]["bullets"]["in_use"])
    if round(live, -3) != thousands * 1000:
        raise TrialError(f"the stress mod has {live} bullets, not {thousands},000")
    short, long = (
        least_seconds(lab, *sim, "--ticks", str(ticks)) for ticks in (first, last)
    )
    return (long - short) / (last - first) * 1e6


def tick(lab: Lab) -> Iterator[Figure]:
    few, many = tick_us(lab, 1), tick_us(lab, 10)
    yield Target("A tick with 10,000 bullets / with 1,000", "<=", 12).compare(
        many, few, "us"
    )
    yield Target("That tick's share of a frame", "<=", 10, " %").judge(
        many * TICK_RATE / 1e4
    )


def speed(lab: Lab, name: str, least: int, ticks: int, *words: Word) -> Figure:
    seconds = least_seconds(lab, *words)
    detail = f"{ticks / TICK_RATE:.0f} s of play in {seconds * 1000:.0f} ms"
    return Target(name, ">=", least).judge(ticks / TICK_RATE / seconds, detail)


def sim(lab: Lab) -> Iterator[Figure]:
    stage_one = lab.mod("modes: {campaign: {stages: [beacon]}}")
    words: list[Word] = ["sim", "--autopilot", "--mod", stage_one]
    ticks = cleared_at(lab, *words)
    name = "sim of stage 1, with the autopilot / real time"
    yield speed(lab, name, 500, ticks, *words)


def cleared_at(lab: Lab, *words: Word) -> int:
    state = json.loads(lab.finish(lab.game(*words))[0])
    if state["result"] != "cleared":
        raise TrialError(f"the autopilot's run ends in {state['result']}")
    return int(state["tick"])


@functools.cache
def campaign(lab: Lab) -> tuple[Path, int]:
    """A replay of the whole campaign, and its length in ticks."""
    replay = lab.folder() / "campaign.replay"
    return replay, cleared_at(lab, "sim", "--autopilot", "--record", replay)


def verify(lab: Lab) -> Iterator[Figure]:
    replay, ticks = campaign(lab)
    yield speed(lab, "verify of a campaign / real time", 1000, ticks, "verify", replay)


def seek(lab: Lab) -> Iterator[Figure]:
    slowest = float(lab.finish([lab.tool("seek"), campaign(lab)[0]])[0])
    yield Target("Slowest seek in a campaign", "<=", 200, " ms").judge(slowest)
