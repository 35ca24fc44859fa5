"""A measured figure beside its target, and how it is printed."""

import operator
from dataclasses import dataclass
from typing import Literal

RELATIONS = {"<": operator.lt, "<=": operator.le, ">=": operator.ge}


@dataclass(frozen=True)
class Target:
    name: str
    relation: Literal["<", "<=", ">="]
    bound: float
    unit: str = "x"

    def line(self, verdict: str, value: str, detail: str) -> str:
        target = f"{self.relation} {self.bound:g}{self.unit}"
        return f"{verdict:8}{self.name:50}{value:>10}  {target:12}{detail}".rstrip()

    def judge(self, value: float, detail: str = "") -> "Figure":
        met = RELATIONS[self.relation](value, self.bound)
        shown = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
        return Figure(
            self.line("met" if met else "MISSED", shown + self.unit, detail), not met
        )

    def compare(self, ours: float, theirs: float | None, unit: str) -> "Figure":
        """Judges the ratio. `theirs` is None for a peer that is not installed."""
        if theirs is None:
            detail = f"{ours:.1f} {unit}; the peer is not installed"
            return Figure(self.line("skipped", "", detail), missed=False)
        return self.judge(ours / theirs, f"{ours:.1f} against {theirs:.1f} {unit}")


@dataclass(frozen=True)
class Figure:
    text: str
    missed: bool
