"""seeds.py FOLDER: writes small zips into FOLDER/zip, and small art files into FOLDER/art."""

import json
import sys
import zipfile
from pathlib import Path

DATA = "ship: {speed: 2}"
ZIPS = [
    {"data/a.yaml": DATA, "mod.yaml": "{title: A, preview: p, needs: []}", "p.png": ""},
    {"a/": "", "a/b/data/a.yaml": DATA, "a/b/image/c.png": "", "a/README": ""},
    {".\\data\\a.yaml": DATA, "tests/../images/a.psd": "", "link": "data/a.yaml"},
]
GIF_FRAME = "21f904 {:02x} 050000 00 2c 0100 0000 0100 0100 00 02 024c01 00"
GIF = (
    "474946383961 0300 0100 810000 000000ff000000ff000000ff"
    + "".join(map(GIF_FRAME.format, (5, 9, 13)))
    + "3b"
)
JPEG = "ffd8 ffe1 001e 457869660000 4d4d002a 00000008 0001 0112 0003 00000001 00060000"
JPEG += "ffc0 0008 08 0010 0020 00 ffd9"
SOUNDS = {
    "wav": "52494646 28000000 57415645 666d7420 10000000 0100 0100 401f0000 803e0000 0200 1000"
    "64617461 04000000 00000000",
    "ogg": "4f676753 0002 0000000000000000 01000000 00000000 00000000 011e"
    "01766f72626973 00000000 01 401f0000 00000000 00000000 00000000 b801"
    "4f676753 0004 401f000000000000 01000000 01000000 00000000 0101 00",
    "flac": "664c6143 80000022 1000 1000 000000 000000 01f400f000001f40"
    + "00" * 16
    + "fff8",
    "mp3": "494433 0300 00 00000000" + ("fffb1000" + "00" * 100) * 3,
}
FRAME = {
    "frame": {"x": 0, "y": 0, "w": 1, "h": 1},
    "spriteSourceSize": {"x": 1, "y": 0},
    "sourceSize": {"w": 2, "h": 2},
    "duration": 50,
}
TAG = {"name": "idle", "from": 0, "to": 2, "direction": "pingpong"}


def write_zip(path: Path, files: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o120777 if name == "link" else 0o100644) << 16
            archive.writestr(entry, text)


def main() -> None:
    folder = Path(sys.argv[1])
    for number, files in enumerate(ZIPS):
        write_zip(folder / "zip" / str(number), files)
    (folder / "art/gif").write_bytes(bytes.fromhex(GIF))
    (folder / "art/jpeg").write_bytes(bytes.fromhex(JPEG))
    for name, sound in SOUNDS.items():
        (folder / "art" / name).write_bytes(bytes.fromhex(sound))
    (folder / "art/sheet").write_text(
        json.dumps({"frames": [FRAME] * 3, "meta": {"frameTags": [TAG]}})
    )
    (folder / "art/mod").write_text("title: A\npreview: images/input\npixel_art: yes\n")


main()
