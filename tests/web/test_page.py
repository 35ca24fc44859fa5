"""test_page.py FOLDER PROGRAM SCREENSHOTS [TEST...]: plays the browser's build in Chromium.

PROGRAM is the desktop's, to compare with. Each test waits for what it expects, never for a time.
"""

import json
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any
from urllib.parse import quote

from browser import Browser, Host

FOLDER, PROGRAM, SCREENSHOTS = map(Path, sys.argv[1:4])
GOLDEN = Path("tests/golden")
BYTES_BEFORE_TITLE = 5_000_000

STORED = """
const result = request => new Promise(done => request.onsuccess = () => done(request.result));
const database = await result(indexedDB.open('warpmag'));
const bytes = await result(database.transaction('files').objectStore('files').get(args[0]));
database.close();
return bytes ? new TextDecoder().decode(bytes) : '';
"""
NOTE_TITLE = """
performance.setResourceTimingBufferSize(2000);
const realFetch = fetch, askedEarly = new Set();
window.askedLate = new Set();
window.fetch = (url, options) => {
    const name = new URL(url, location).href;
    if (!document.getElementById('veil').hidden) askedEarly.add(name);
    if (!askedEarly.has(name)) askedLate.add(name);
    return realFetch(url, options);
};
"""
SPEAK_JAPANESE = """
Object.defineProperty(navigator, 'languages', {value: ['tlh', 'ja-JP', 'en']});
"""
NOTE_LOUDNESS = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
    this.addEventListener('audioprocess', ({outputBuffer}) =>
        window.peak = Math.max(window.peak ?? 0, ...outputBuffer.getChannelData(0)));
    return connect.call(this, target);
};
"""
PLUG_IN_PAD = """
window.pad = {id: 'Test pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
    buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
    get timestamp() { return performance.now(); }};
navigator.getGamepads = () => [pad];
window.dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
"""
BLOCK_STORAGE = """
Object.defineProperty(window, 'indexedDB',
    {get() { throw new DOMException('', 'SecurityError'); }});
"""


def desktop(*words: str | Path) -> Any:
    return json.loads(subprocess.check_output([PROGRAM, *words]))


class PageTest(unittest.TestCase):
    host: Host
    page: Browser

    @classmethod
    def setUpClass(cls) -> None:
        SCREENSHOTS.mkdir(exist_ok=True)
        cls.host = Host(FOLDER)
        cls.host.extras = {path.name: path for path in GOLDEN.glob("*.replay")}
        cls.page = Browser(cls.host)
        cls.addClassCleanup(cls.page.driver.quit)

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.host.failing = set()
        self.page.visit("style.css")
        self.page.run(
            "await new Promise(done => indexedDB.deleteDatabase('warpmag').onsuccess = done)"
        )
        self.page.send("Network.clearBrowserCache")
        self.page.resize(640, 360)

    def before_each_page(self, source: str) -> None:
        added = self.page.send("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.addCleanup(
            self.page.send, "Page.removeScriptToEvaluateOnNewDocument", **added
        )

    def screenshot(self, name: str) -> None:
        self.page.driver.save_screenshot(str(SCREENSHOTS / f"{name}.png"))

    def stored(self, name: str) -> str:
        return str(self.page.run(STORED, f"/user/{name}"))

    def assert_time_stands(self) -> None:
        self.page.frames(3)
        tick = self.page.state()["tick"]
        self.page.frames(20)
        self.assertEqual(self.page.state()["tick"], tick)

    def fetched_before_title(self) -> list[str]:
        """Also checks that they are within the limit, and that nothing is from elsewhere."""
        fetched = self.page.run(
            "return performance.getEntries().filter(entry => entry.encodedBodySize)"
            ".map(entry => [entry.name, entry.encodedBodySize, askedLate.has(entry.name)])"
        )
        early = {name: size for name, size, late in fetched if not late}
        size = sum(early.values())
        print(f"{size} bytes before the title", file=sys.stderr)
        self.assertTrue(1_000_000 < size <= BYTES_BEFORE_TITLE, size)
        for name, _, _ in fetched:
            self.assertTrue(name.startswith(self.host.address), name)
        return list(early)

    def score_and_pause(self) -> int:
        self.page.key("Space", True)
        self.page.wait("warpmag.state().score > 0")
        self.page.key("Space", False)
        self.page.press("Escape")
        self.assert_time_stands()
        return int(self.page.state()["score"])

    def test_goldens_end_as_on_the_desktop(self) -> None:
        endings = [
            line.split() for line in (GOLDEN / "endings.txt").read_text().splitlines()
        ]
        names = [f"{ending[0]}.replay" for ending in endings]
        self.assertCountEqual(names, [path.name for path in GOLDEN.glob("*.replay")])
        result = self.page.command("verify", *names)
        found = [
            [str(json.loads(line)[key]) for key in ("tick", "result", "score", "hash")]
            for line in result["lines"]
        ]
        self.assertEqual(found, [ending[1:] for ending in endings])
        self.assertEqual(result["status"], 0)

    def test_title_comes_early_and_sounds_at_the_first_press(self) -> None:
        self.before_each_page(NOTE_TITLE + NOTE_LOUDNESS)
        self.page.resize(1280, 720)
        self.page.open()
        self.screenshot("title")
        self.assertIsNone(self.page.state())
        self.page.resize(640, 360)
        self.page.press("ArrowDown")
        self.page.wait("window.peak > 0.01")
        self.page.wait(
            "performance.getEntries().some(entry => entry.name.includes('stage2.ogg'))"
        )
        self.assertNotIn("noto", "".join(self.fetched_before_title()))

    def test_the_browsers_language_is_spoken_unless_the_link_names_one(self) -> None:
        self.before_each_page(NOTE_TITLE + SPEAK_JAPANESE)
        self.page.resize(450, 800)
        self.page.open()
        self.screenshot("japanese")
        self.assertIn("noto", "".join(self.fetched_before_title()))
        self.assertEqual(self.page.run("return document.documentElement.lang"), "ja")
        self.page.open("?language=de")
        self.assertEqual(self.page.run("return again.textContent"), "Spielen")
        self.page.visit("?language=es&replay=absent.replay")
        self.page.wait("!document.getElementById('again').hidden")
        self.assertRegex(self.page.text("message"), "servidor.* 404")

    def test_a_run_moves_fires_and_keeps_its_score_and_replay(self) -> None:
        self.page.open("?mode=endless&seed=42&renderer=gpu")
        for code, condition in (("ArrowLeft", "x < 260"), ("ArrowRight", "x > 265")):
            self.page.key(code, True)
            self.page.wait(f"warpmag.state().ship.{condition}")
            self.page.key(code, False)
        score = self.score_and_pause()
        played = self.page.state()
        self.assertGreater(played["magazines"]["torpedoes"]["taken"], 0)

        self.page.driver.refresh()
        self.page.wait_for_game()
        self.assertRegex(self.stored("scores.yaml"), rf"score: {score}\b")

        self.page.send(
            "Browser.setDownloadBehavior",
            behavior="allow",
            downloadPath=str(self.scratch),
        )
        self.page.run("document.getElementById('download').click()")
        self.screenshot("replays")
        self.page.driver.find_element("partial link text", "-").click()
        replay = self.page.wait(lambda: next(self.scratch.glob("*.replay"), None))
        self.assertEqual(desktop("verify", replay)["hash"], played["hash"])

    def test_two_tabs_keep_both_scores(self) -> None:
        first = self.page.driver.current_window_handle
        self.page.open("?mode=endless&seed=42")
        scores = [self.score_and_pause()]
        self.page.driver.switch_to.new_window("tab")
        self.page.resize(640, 360)
        self.page.open("?mode=endless&seed=42&difficulty=hard")
        scores.append(self.score_and_pause())
        self.page.visit("style.css")
        self.page.wait(lambda: self.stored("scores.yaml"))
        self.page.driver.close()
        self.page.driver.switch_to.window(first)
        self.page.frames(3)
        self.page.visit("style.css")
        for score in scores:
            self.assertRegex(self.stored("scores.yaml"), rf"score: {score}\b")
        self.assertIn("hard", self.stored("scores.yaml"))

    def test_the_query_is_the_command_line(self) -> None:
        options = ["mode=endless", "seed=42", "ship=wasp", "autopilot=ace", "ticks=60"]
        self.page.visit(
            "?" + "&".join(options) + "&invincible=1&overlay=0&wait=2&fbclid=x"
        )
        self.page.wait("!document.getElementById('again').hidden")
        expected = desktop(
            "sim", "--invincible", *(f"--{option}" for option in options)
        )
        self.assertEqual(self.page.state()["hash"], expected["hash"])
        self.assertEqual(self.page.state().keys(), expected.keys())
        self.assertEqual(self.page.text("warnings"), "")

    def test_a_replay_opens_from_a_link(self) -> None:
        self.page.visit("?replay=classic.replay&wait=0.05")
        ending = desktop("verify", GOLDEN / "classic.replay")
        self.page.wait(f"warpmag.state()?.hash === '{ending['hash']}'")

    def test_wrong_links_are_explained_as_text(self) -> None:
        markup = "<img src=x onerror=document.title=1>"
        for query, words in (
            (f"?seed={quote(markup)}&{quote(markup)}", markup),
            ("?mode=nonesuch", "nonesuch"),
            ("?replay=absent.replay", "404"),
            ("?replay=style.css", "style.css"),
            (
                f"?replay=http://localhost:{self.host.server_port}/game/mod.replay",
                "same host",
            ),
        ):
            with self.subTest(query):
                self.page.visit(query)
                self.page.wait("!document.getElementById('again').hidden")
                self.assertIn(words, self.page.text("message"))
                self.assertEqual(self.page.run("return document.images.length"), 1)
        self.screenshot("wrong-link")

    def test_dropped_files_open_and_a_mod_stays(self) -> None:
        mod = self.scratch / "nine lives.zip"
        with zipfile.ZipFile(mod, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("wrapped/data/tuning.yaml", "start: {lives: 9}\n")
        self.page.open()
        self.page.drop(GOLDEN / "classic.replay")
        self.page.wait("warpmag.state()?.tick > 0")
        self.page.open()
        self.page.drop(mod)
        self.page.wait(lambda: "nine lives" in self.stored("settings.yaml"))
        self.screenshot("mod")
        self.page.open("?mode=endless")
        self.assertEqual(self.page.state()["lives"], 9)

    def test_a_failed_fetch_is_explained_and_tried_again(self) -> None:
        self.host.failing = {"start.bin", "ship.png"}
        self.page.visit("?mode=endless")
        for name in ("start.bin", "ship.png"):
            self.page.wait(
                f"document.getElementById('warnings').innerText.includes('{name}')"
            )
            if name == "ship.png":
                self.assert_time_stands()  # Other files come meanwhile.
                self.screenshot("failed-fetch")
            self.assertIn("503", self.page.text("warnings"))
            self.host.failing = self.host.failing - {name}
        self.page.wait("warpmag.state().tick > 5")
        self.assertEqual(self.page.text("warnings"), "")

    def test_blocked_storage_warns_and_play_goes_on(self) -> None:
        self.before_each_page(BLOCK_STORAGE)
        self.page.visit("?mode=endless")
        self.page.wait(
            "document.getElementById('warnings').innerText.includes('not be saved')"
        )
        self.page.wait("warpmag.state()?.tick > 5")

    def test_a_hidden_tab_pauses(self) -> None:
        first = self.page.driver.current_window_handle
        self.page.open("?mode=endless")
        self.page.wait("warpmag.state().tick > 2")
        self.page.driver.switch_to.new_window("tab")
        self.page.driver.close()
        self.page.driver.switch_to.window(first)
        self.assert_time_stands()
        tick = self.page.state()["tick"]
        self.page.press("Escape")
        self.page.wait(f"warpmag.state().tick > {tick}")

    def test_pad_mouse_shape_and_fullscreen(self) -> None:
        self.page.open("?mode=endless&invincible")
        self.page.run(PLUG_IN_PAD)
        self.page.frames(5)
        self.page.run(
            "pad.axes[0] = -0.1"
        )  # SDL takes the first value for the resting one.
        self.page.frames(5)
        self.page.run("pad.axes[0] = -1; pad.buttons[0] = {pressed: true, value: 1}")
        self.page.wait(
            "warpmag.state().ship.x < 250 && warpmag.state().magazines.torpedoes.taken"
        )
        self.page.run("pad.axes[0] = 0; pad.buttons[0] = {pressed: false, value: 0}")

        self.page.resize(400, 800, density=2)
        self.page.wait("canvas.width === 400 && canvas.height === 800")
        self.page.frames(3)
        self.screenshot("tall")
        self.page.resize(640, 360)
        self.page.press("F11")
        self.page.wait("document.fullscreenElement !== null")
        self.page.wait(lambda: "fullscreen: true" in self.stored("settings.yaml"))
        self.page.run("await document.exitFullscreen()")
        self.page.wait(lambda: "fullscreen: true" not in self.stored("settings.yaml"))

        self.assert_time_stands()
        tick = self.page.state()["tick"]
        self.page.click(320, 130)  # Resume
        self.page.wait(f"warpmag.state().tick > {tick}")


if __name__ == "__main__":
    unittest.main(
        verbosity=2, argv=[sys.argv[0], *(f"PageTest.{name}" for name in sys.argv[4:])]
    )
