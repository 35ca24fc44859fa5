"""A virtual X display of the benchmark's own, and its keyboard."""

import ctypes
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

KEY_HELD_SECONDS = 0.1


class Display:
    """Keys are sent from this process, so that the moment of a press is known."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._xlib.XOpenDisplay(name.encode()))

    def set_key(self, key: str, down: bool) -> int:
        """Returns the monotonic time, in nanoseconds, by which the server had the change."""
        symbol = self._xlib.XStringToKeysym(key.encode())
        code = self._xlib.XKeysymToKeycode(self._connection, symbol) & 0xFF
        self._xtest.XTestFakeKeyEvent(self._connection, code, down, 0)
        self._xlib.XSync(self._connection, False)
        return time.monotonic_ns()

    @contextmanager
    def holding(self, key: str) -> Iterator[int]:
        try:
            yield self.set_key(key, down=True)
        finally:
            self.set_key(key, down=False)

    def tap(self, key: str) -> None:
        with self.holding(key):
            time.sleep(KEY_HELD_SECONDS)

    def minimise(self, title: str) -> None:
        """Unmaps a window, which is what a window manager does to minimise it."""
        command = ["xdotool", "search", "--name", title, "windowunmap", "--sync"]
        subprocess.run(["env", f"DISPLAY={self.name}", *command], check=True)


@contextmanager
def virtual_display() -> Iterator[Display]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1920x1080x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            assert server.stdout
            yield Display(f":{int(server.stdout.readline())}")
        finally:
            server.terminate()
