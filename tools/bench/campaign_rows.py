"""The row that watches a whole campaign, so that no stage or boss escapes the budget."""

import itertools
from collections import Counter
from collections.abc import Iterator

from figures import Figure, Target
from headless_rows import cleared_at
from lab import NS_PER_MS, NS_PER_SECOND, Lab
from peer_rows import FRAME_RATE, Flight, their_flight

RUN = ["--mode", "campaign", "--seed", "1", "--autopilot", "--invincible"]
TICK_MS = 1  # About 17 times the real speed, which leaves that much less time to load.
ENDING_TICKS = 12000  # The ending, the credits and then the results.


def fly_campaign(lab: Lab, window: str, ticks: int) -> Flight:
    options = ["--window", window, "--wait", str(TICK_MS), "--renderer", "software"]
    with lab.start(lab.game(*RUN, *options)) as game:
        game.sample(0.5)  # The sounds are loaded just after the first frame.
        sample = game.sample(ticks * TICK_MS / 1000 - 0.5)
        return Flight(sample, game.peak_megabytes())


def campaign(lab: Lab) -> Iterator[Figure]:
    ticks = cleared_at(lab, "sim", *RUN) + ENDING_TICKS
    ours, peer = fly_campaign(lab, "800x600", ticks), their_flight(lab)
    yield Target("Peak memory in a whole campaign / starfighter", "<=", 0.5).compare(
        ours.peak_megabytes, peer.peak_megabytes if peer else None, "MB"
    )

    sample = fly_campaign(lab, "1280x720", ticks).sample
    start_ns = sample.frames[0].time_ns
    seconds = Counter(
        (frame.time_ns - start_ns) // NS_PER_SECOND for frame in sample.frames
    )
    slowest = min(seconds[second] for second in range(max(seconds)))
    # A frame on the edge of a second may be counted on either side of it.
    yield Target("Its slowest second at 1280x720", ">=", FRAME_RATE - 1, " fps").judge(
        slowest, f"CPU {sample.cpu_percent:.0f} %"
    )
    gap_ns = max(
        after.time_ns - before.time_ns
        for before, after in itertools.pairwise(sample.polls)
    )
    yield Target("Its longest frame, in frames", "<", 2, "").judge(
        gap_ns * FRAME_RATE / NS_PER_SECOND, f"{gap_ns / NS_PER_MS:.0f} ms"
    )
