"""interface.py PROGRAM: checks that all that interface.txt lists is still offered.

A line of that file is `subject: word...`. Each word must still be there, but for
`min=`, `max=` and `items=`, which may have widened.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Interface = defaultdict[str, set[str]]

HERE = Path(__file__).parent
LIMITS = {"minimum": "min", "maximum": "max", "maxItems": "items"}
MEDIA = ["images", "sounds", "music"]


def run(program: str, *arguments: str) -> str:
    done = subprocess.run(
        [program, *arguments], capture_output=True, encoding="utf-8", check=True
    )
    return done.stdout


def members(value: Any, path: str = "") -> Iterator[tuple[str, str, Any]]:
    """Each member of some JSON, at any depth, with the path to it."""
    if isinstance(value, list):
        for item in value:
            yield from members(item, path)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield path, key, inner
            yield from members(inner, f"{path}.{key}")


def add_commands(found: Interface, program: str) -> None:
    usage = run(program, "--help")
    commands = {"play", *re.findall(r"^  warpmag ([a-z-]+)", usage, re.MULTILINE)}
    found["commands"] = commands
    for option, rest in re.findall(r"^  (--[a-z-]+)(.*)", usage, re.MULTILINE):
        users = re.search(r"\(([a-z, -]+)\)$", rest)
        found[f"option {option}"] = set(users[1].split(", ")) if users else commands


def add_state(found: Interface, program: str) -> None:
    state = json.loads(run(program, "sim", "--ticks", "1", "--players", "2"))
    for path, key, _ in members(state, "state"):
        found[path].add(key)


def add_keys(found: Interface, program: str) -> None:
    for record, schema in json.loads(run(program, "schema"))["$defs"].items():
        for name, key in schema["properties"].items():
            words = found[f"key {record}.{name}"]
            for _, rule, value in members(key):
                if rule in LIMITS:
                    words.add(f"{LIMITS[rule]}={value}")
                elif rule == "enum":
                    words.update(map(str, value))
    for section in run(program, "schema", "--markdown").split("\n## ")[1:]:
        record = section.split()[0]
        for name, default in re.findall(r"\| `(\w+)` \| [^|]* \| ([^|]*) \|", section):
            if default not in ("", "required"):
                found[f"key {record}.{name}"].add("default=" + default.replace(" ", ""))


def describe(program: str) -> Interface:
    """All but the names of waves and entries."""
    found: Interface = defaultdict(set)
    add_commands(found, program)
    add_state(found, program)
    add_keys(found, program)
    for kind in MEDIA:
        folder = Path(program).parent / "assets" / kind
        found[kind] = {path.stem for path in folder.iterdir()}
    return found


def holds(word: str, today: set[str]) -> bool:
    limit, _, old = word.partition("=")
    if limit not in LIMITS.values():
        return word in today
    news = [
        float(new.partition("=")[2]) for new in today if new.startswith(limit + "=")
    ]
    return all(
        new <= float(old) if limit == "min" else new >= float(old) for new in news
    )


def check_entries(program: str, released: Interface) -> str:
    """Has a mod make a copy of each entry, and returns the errors."""
    data = {
        subject.split()[1]: {f"copy{i}": {"like": name} for i, name in enumerate(names)}
        for subject, names in released.items()
        if subject.startswith("entries ")
    }
    with tempfile.TemporaryDirectory() as mod:
        Path(mod, "data").mkdir()
        Path(mod, "data/copies.yaml").write_text(json.dumps(data))
        try:
            run(program, "sim", "--ticks", "1", "--mod", mod)
        except subprocess.CalledProcessError as refusal:
            return str(refusal.stderr)
    return ""


def main() -> None:
    program = sys.argv[1]
    released: Interface = defaultdict(set)
    for line in (HERE / "interface.txt").read_text().splitlines():
        subject, _, words = line.partition(":")
        released[subject].update(words.split())

    today = describe(program)
    faults = check_entries(program, released).splitlines()
    for subject, wanted in released.items():
        kind, _, name = subject.partition(" ")
        if kind == "waves":
            today[subject] = set(run(program, "list", "waves", "--mode", name).split())
        if kind == "entries":
            continue
        if subject not in today:
            faults.append(f"'{subject}' is gone")
        elif lost := sorted(word for word in wanted if not holds(word, today[subject])):
            faults.append(f"'{subject}' no longer has {', '.join(lost)}")
    if faults:
        sys.exit("\n".join(f"{HERE}/interface.txt: {fault}" for fault in faults))
    print(f"ok   {len(released)} released commands, keys and lists of names are kept")


if __name__ == "__main__":
    main()
