"""Runs programs for the benchmarks: to their end, or in a window and under the probe."""

import ctypes
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from display import Display

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parent.parent / "assets"
PATIENCE_SECONDS = 20
NS_PER_SECOND = 10**9
NS_PER_MS = 10**6

Word = str | Path


class TrialError(Exception):
    """A program did not do what a measurement needs, so there is no figure."""


class Note(NamedTuple):
    """A line of the probe's log; probe.c explains it."""

    kind: str
    time_ns: int
    cpu_ns: int
    allocations: int


@dataclass
class Sample:
    """What a program did over some seconds."""

    frames: list[Note]
    polls: list[Note]
    cpu_percent: float  # Of one core, by all its threads.


@dataclass
class Subject:
    """A program that is running under the probe."""

    command: list[Word]
    process: subprocess.Popen[bytes]
    log: Path
    started_ns: int

    @property
    def name(self) -> str:
        return Path(self.command[0]).name

    def notes(self, kind: str, since_ns: int = 0) -> list[Note]:
        if self.process.poll() is not None:
            raise TrialError(f"{self.name} ended with status {self.process.returncode}")
        lines = (line.split() for line in self.log.read_text().split("\n")[:-1])
        notes = (
            Note(words[0], *map(int, words[1:])) for words in lines if words[0] == kind
        )
        return [note for note in notes if note.time_ns > since_ns]

    def next_frame(self, since_ns: int = 0) -> Note:
        for _ in range(PATIENCE_SECONDS * 10):
            time.sleep(0.1)
            if frames := self.notes("frame", since_ns):
                return frames[0]
        raise TrialError(f"{self.name} shows no frame")

    def wait_until_still(self, seconds: float) -> None:
        """Returns when no frame has been shown for so long."""
        for _ in range(int(PATIENCE_SECONDS / seconds)):
            if not self.sample(seconds).frames:
                return
        raise TrialError(f"the picture of {self.name} never stands still")

    def sample(self, seconds: float) -> Sample:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        start_ns, cpu_ns = time.monotonic_ns(), time.clock_gettime_ns(clock.value)
        time.sleep(seconds)
        share = (time.clock_gettime_ns(clock.value) - cpu_ns) / (
            time.monotonic_ns() - start_ns
        )
        return Sample(
            self.notes("frame", start_ns), self.notes("poll", start_ns), 100 * share
        )

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


@dataclass(frozen=True)
class Lab:
    build: Path
    scratch: Path
    display: Display

    def tool(self, name: str) -> Path:
        return self.build / f"bench-{name}"

    def folder(self, files: dict[str, str] | None = None) -> Path:
        """A new scratch folder that holds these texts."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        for name, text in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        return folder

    def mod(self, data: str) -> Path:
        return self.folder({"data/bench.yaml": data})

    def game(self, *words: Word, settings: str = "") -> list[Word]:
        """The command for the game, with a new, empty user folder."""
        user = self.folder(
            {"settings.yaml": f"version: 1\n{settings}\n"} if settings else None
        )
        return [self.build / "warpmag", *words, "--user-dir", user]

    def finish(self, command: list[Word]) -> tuple[str, float]:
        """Returns a command's output, and the seconds of CPU time that it took."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = subprocess.run(
            command, check=True, stdout=subprocess.PIPE, text=True
        ).stdout
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (
            output,
            after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime,
        )

    @contextmanager
    def start(self, command: list[Word]) -> Iterator[Subject]:
        """Starts a program, yields it after its first frame, and ends it afterwards."""
        log = self.folder({"probe.log": ""}) / "probe.log"
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.scratch),  # Shared, so that Mesa's shader cache is warm.
            "DISPLAY": self.display.name,
            "SDL_AUDIODRIVER": "dummy",
            "LD_PRELOAD": str(self.tool("probe.so")),
            "PROBE_LOG": str(log),
        }
        started_ns = time.monotonic_ns()
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, env=environment, stdout=quiet, stderr=quiet
        ) as process:
            try:
                subject = Subject(command, process, log, started_ns)
                subject.next_frame()
                yield subject
            finally:
                process.kill()
