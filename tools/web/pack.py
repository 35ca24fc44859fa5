"""pack.py PROGRAM.js LICENCES FOLDER: writes the static folder that a browser plays from.

files.json lists all that the page fetches:

    start      a bundle of what is needed before the first frame, the program first
    mods       a bundle of the mods that no mode needs
    downloads  the images, music and large fonts, which the game asks for one by one

A bundle is its files end to end, gzipped here so that no host need be set up to do it.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

ASSETS = Path("assets")
PAGE = Path("src/platform/web/page")
LEFT_OUT = {"source", "examples", "mod-template", "licences", "warpmag.schema.json"}
LARGE_FONT = 256 * 1024

Entry = dict[str, object]


def publish(folder: Path, path: str, content: bytes) -> Entry:
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(content)
    digest = hashlib.sha256(content).hexdigest()[:12]
    return {"path": path, "size": len(content), "hash": digest}


def publish_bundle(folder: Path, path: str, files: dict[str, bytes]) -> Entry:
    entry = publish(folder, path, gzip.compress(b"".join(files.values()), mtime=0))
    return entry | {"files": [(name, len(content)) for name, content in files.items()]}


def as_ogg(sound: Path) -> bytes:
    """A fifth of the size, so that every effect can be there before the first press."""
    command = ["sox", "-R", "-V1", str(sound), "-t", "ogg", "-C", "4", "-"]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def is_download(path: Path) -> bool:
    kind = path.parts[1]
    return (
        kind == "music"
        or (kind == "images" and path.suffix == ".png")
        or (kind == "fonts" and path.stat().st_size > LARGE_FONT)
    )


def optional_mods() -> list[str]:
    data = "".join(path.read_text("utf-8") for path in ASSETS.glob("data/**/*.yaml"))
    needed = re.findall(r"\bmod: *([\w-]+)", data)
    return sorted({path.name for path in ASSETS.glob("mods/*")} - set(needed))


def page_words() -> str:
    """The module that words.js imports: for each language, its words by their keys."""
    languages = {}
    for path in sorted(ASSETS.glob("text/*.yaml")):
        words = yaml.load(path.read_bytes(), yaml.BaseLoader).get("page", {})
        languages[path.stem.lower()] = {f"page.{key}": words[key] for key in words}
    return f"export default {json.dumps(languages, ensure_ascii=False)};\n"


def pack(program: Path, licences: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PAGE, folder)
    shutil.copytree(licences, folder / "licences")
    shutil.copytree(ASSETS / "licences", folder / "licences", dirs_exist_ok=True)
    shutil.copy("LICENSE", folder / "licences/warpmag.txt")
    shutil.copy(program, folder / "warpmag.js")
    (folder / "languages.js").write_text(page_words(), "utf-8")

    start = {"warpmag.wasm": program.with_suffix(".wasm").read_bytes()}
    mods = {}
    mod_names = optional_mods()
    downloads = []
    for path in sorted(ASSETS.rglob("*")):
        if path.is_dir() or path.parts[1] in LEFT_OUT:
            continue
        if is_download(path):
            downloads.append(publish(folder, str(path), path.read_bytes()))
        elif path.parts[1] == "sounds" and path.suffix == ".wav":
            start[str(path.with_suffix(".ogg"))] = as_ogg(path)
        elif path.parts[1] == "mods" and path.parts[2] in mod_names:
            mods[str(path)] = path.read_bytes()
        else:
            start[str(path)] = path.read_bytes()

    # The page shows the logo too. At the same address, it is fetched only once.
    page = (folder / "index.html").read_text("utf-8")
    for entry in downloads:
        page = page.replace(f'"{entry["path"]}"', f'"{entry["path"]}?{entry["hash"]}"')
    (folder / "index.html").write_text(page, "utf-8")

    listing = {
        "start": publish_bundle(folder, "start.bin", start),
        "mods": publish_bundle(folder, "mods.bin", mods) | {"names": mod_names},
        "downloads": downloads,
    }
    (folder / "files.json").write_text(json.dumps(listing, separators=(",", ":")))


if __name__ == "__main__":
    pack(*map(Path, sys.argv[1:]))
