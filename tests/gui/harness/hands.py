# SPDX-License-Identifier: GPL-3.0-or-later
"""Cheap input, for a test that cannot afford a run of xdotool or a walk through AT-SPI's tree for
each action. The program must hold control-probe.c."""

import ctypes
from typing import NamedTuple

from .display import Point
from .process import APP_ID, Process

_THIS_SCREEN = -1
_NOW = ctypes.c_ulong(0)
_PROBE = (APP_ID, "/controls")


class Target(NamedTuple):
    address: int
    kind: str  # its type's name
    name: str  # its accessible label, if it was given one
    middle: Point  # in its window


class Hands:
    def __init__(self, app: Process, connection: tuple[ctypes.CDLL, ctypes.c_void_p]):
        """`connection` is from Display.connect()."""
        self._bus = app.session.bus
        self._xlib, self._server = connection
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XKeysymToKeycode.restype = ctypes.c_ubyte

    def _send(self, kind: str, *args: int) -> None:
        getattr(self._xtest, f"XTestFake{kind}Event")(self._server, *args, _NOW)
        self._xlib.XSync(self._server, False)

    def move(self, point: Point) -> None:
        self._send("Motion", _THIS_SCREEN, *point)

    def hold(self, button: int = 1) -> None:
        self._send("Button", button, True)

    def release(self, button: int = 1) -> None:
        self._send("Button", button, False)

    def click(self, point: Point, button: int = 1) -> None:
        self.move(point)
        self.hold(button)
        self.release(button)

    def key(self, name: str) -> None:
        """One that needs no modifier."""
        symbol = ctypes.c_ulong(self._xlib.XStringToKeysym(name.encode()))
        for is_down in True, False:
            self._send("Key", self._xlib.XKeysymToKeycode(self._server, symbol), is_down)

    def list_targets(self) -> list[Target]:
        """All that can be pressed now: buttons, holes, tiles, rows and the items of a menu."""
        text = self._bus.call(_PROBE, "io.github.pegwise.Controls.List")
        return [Target(int(address, 16), kind, name, (int(x), int(y)))
                for address, kind, name, x, y in (line.split("\t") for line in text.splitlines())]

    def press(self, target: Target) -> bool:
        """Whether it was still there."""
        return self._bus.call(_PROBE, "io.github.pegwise.Controls.Press", "t", target.address)
