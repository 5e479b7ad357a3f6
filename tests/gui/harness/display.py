# SPDX-License-Identifier: GPL-3.0-or-later
"""A private X server with no window manager, and its mouse, keyboard, clipboard and pixels."""

import ctypes
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .tools import PATIENCE, end_process, find_tool, run_tool, wait_until

# x, y, width and height.
Box = tuple[int, int, int, int]
Point = tuple[int, int]

_REPLACE_PROPERTY = 0
_HOLD_SECONDS = 1.2  # A key begins to repeat after 0.66.


class Display:
    def __init__(self, width: int = 1700, height: int = 1100):
        self.size = width, height
        find_tool("xdotool")
        self._server = subprocess.Popen(
            [find_tool("Xvfb"), "-displayfd", "1", "-screen", "0", f"{width}x{height}x24",
             "-nolisten", "tcp", "-noreset", "-r"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self._server.stdout is not None
        with self._server.stdout as pipe:
            number = int(pipe.readline())
        self.variables = {"DISPLAY": f":{number}", "GDK_BACKEND": "x11"}
        self._env = {**self.variables, "LC_ALL": "C.UTF-8"}
        self._clipboard_owner: subprocess.Popen | None = None

    def close(self) -> None:
        self._drop_clipboard()
        end_process(self._server)

    @contextmanager
    def connect(self) -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p]]:
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(xlib.XOpenDisplay(self.variables["DISPLAY"].encode()))
        yield xlib, server
        xlib.XCloseDisplay(server)

    def claim_window_moves(self) -> None:
        """Tells programs that a window manager moves their windows, as on a desktop. Otherwise GTK
        moves a dragged dialog by itself, and dies of an X error if that closes meanwhile."""
        with self.connect() as (xlib, server):
            root = ctypes.c_ulong(xlib.XDefaultRootWindow(server))

            def atom(name: str) -> ctypes.c_ulong:
                return ctypes.c_ulong(xlib.XInternAtom(server, name.encode(), False))

            for name, kind, value in (("_NET_SUPPORTING_WM_CHECK", "WINDOW", root),
                                      ("_NET_SUPPORTED", "ATOM", atom("_NET_WM_MOVERESIZE"))):
                xlib.XChangeProperty(server, root, atom(name), atom(kind), 32, _REPLACE_PROPERTY,
                                     ctypes.byref(value), 1)

    def hold_key(self, key: str) -> None:
        """Long enough to repeat many times. No other key ever does, however slow the machine."""
        with self.connect() as (xlib, server):
            xlib.XAutoRepeatOn(server)
            xlib.XSync(server, False)
            self.xdotool("keydown", key, "sleep", _HOLD_SECONDS, "keyup", key)
            xlib.XAutoRepeatOff(server)

    def set_keyboard_layouts(self, *layouts: str) -> None:
        """The first is in use."""
        run_tool("setxkbmap", "-layout", ",".join(layouts), env=self._env)

    def xdotool(self, *args: object) -> str:
        return run_tool("xdotool", *args, env=self._env)

    def find_windows(self, title: str) -> list[int]:
        try:
            found = self.xdotool("search", "--onlyvisible", "--name", f"^{title}$")
        except subprocess.CalledProcessError:
            return []
        return [int(window) for window in found.split()]

    def get_box(self, window: int) -> Box:
        lines = self.xdotool("getwindowgeometry", "--shell", window).split()
        fields = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return fields["X"], fields["Y"], fields["WIDTH"], fields["HEIGHT"]

    def screenshot(self, path: Path | str, box: Box | None = None) -> None:
        crop = ["-crop", "{2}x{3}+{0}+{1}".format(*box), "+repage"] if box else []
        run_tool("import", "-silent", "-window", "root", *crop, "-strip", path,
                 env=self._env)

    def get_clipboard(self) -> str:
        """Empty while nobody offers text."""
        return subprocess.run(
            [find_tool("xclip"), "-selection", "clipboard", "-out"], env=self._env,
            capture_output=True, timeout=PATIENCE).stdout.decode(errors="replace")

    def set_clipboard(self, text: str) -> None:
        self._drop_clipboard()
        self._clipboard_owner = subprocess.Popen(
            [find_tool("xclip"), "-selection", "clipboard", "-in", "-quiet"], env=self._env,
            stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        assert self._clipboard_owner.stdin is not None
        with self._clipboard_owner.stdin as pipe:
            pipe.write(os.fsencode(text))
        wait_until(lambda: self.get_clipboard() == text, "the clipboard to take the text")

    def _drop_clipboard(self) -> None:
        if self._clipboard_owner is not None:
            end_process(self._clipboard_owner)
        self._clipboard_owner = None
