# SPDX-License-Identifier: GPL-3.0-or-later
"""A headless Wayland compositor whose remote-desktop interface sends real touch events."""

import os
import time
from collections.abc import Callable
from typing import Any

from .accessibility import Node
from .bus import PROPERTIES, variant
from .display import Box, Point
from .session import Session
from .tools import wait_until
from .window import TITLE, Window

_REMOTE = "org.gnome.Mutter.RemoteDesktop"
_CAST = "org.gnome.Mutter.ScreenCast"

# A finger that rests this long before it lifts does not fling the page.
_REST_SECONDS = 0.2
_LEFT_BUTTON = 0x110
_SHIFT = 0xffe1
_TEXT = "text/plain;charset=utf-8"


class Touchscreen:
    """Programs that the session starts from now on appear on this screen."""

    def __init__(self, session: Session, width: int, height: int):
        self._bus = bus = session.bus
        del session.env["DISPLAY"]
        session.spawn("pipewire")
        wait_until((session.folder / "pipewire-0").exists, "PipeWire")
        session.spawn("mutter", "--headless", "--wayland", "--no-x11", "--sm-disable",
                      "--virtual-monitor", f"{width}x{height}", NO_AT_BRIDGE="1")
        bus.wait_for_name(_REMOTE)
        bus.wait_for_name(_CAST)
        wait_until((session.folder / "wayland-0").exists, "the compositor")
        session.env.update(WAYLAND_DISPLAY="wayland-0", GDK_BACKEND="wayland")

        # Touches are placed within a stream of the screen, so there has to be one.
        self._remote = _REMOTE, self._create_session(_REMOTE)
        remote_id = bus.call(self._remote, f"{PROPERTIES}.Get", "ss", f"{_REMOTE}.Session",
                             "SessionId")
        cast = _CAST, self._create_session(
            _CAST, "a{sv}", {"remote-desktop-session-id": variant("s", remote_id)})
        self._stream = bus.call(cast, f"{_CAST}.Session.RecordMonitor", "sa{sv}", "", {})
        self._send("Start", "")

    def _create_session(self, service: str, signature: str = "", *args: object) -> str:
        path = "/" + service.replace(".", "/")
        return self._bus.call((service, path), f"{service}.CreateSession", signature, *args)

    def _send(self, method: str, signature: str, *args: object) -> None:
        self._bus.call(self._remote, f"{_REMOTE}.Session.{method}", signature, *args)

    def down(self, point: Point, finger: int = 0) -> None:
        self._send("NotifyTouchDown", "sudd", self._stream, finger, *point)

    def move(self, point: Point, finger: int = 0) -> None:
        self._send("NotifyTouchMotion", "sudd", self._stream, finger, *point)

    def up(self, finger: int = 0) -> None:
        self._send("NotifyTouchUp", "u", finger)

    def tap(self, point: Point) -> None:
        self.down(point)
        self.up()

    def click(self, point: Point) -> None:
        """With a mouse."""
        self._send("NotifyPointerMotionAbsolute", "sdd", self._stream, *point)
        for is_down in True, False:
            self._send("NotifyPointerButton", "ib", _LEFT_BUTTON, is_down)

    def connect_clipboard(self) -> None:
        """Only the window with the keyboard's focus may use it, so this plugs a keyboard in."""
        for is_down in True, False:
            self._send("NotifyKeyboardKeysym", "ub", _SHIFT, is_down)
        self._send("EnableClipboard", "a{sv}", {})
        self._bus.subscribe(f"{_REMOTE}.Session", self._on_signal)

    def set_clipboard(self, text: str) -> None:
        """A program gets the text only during serve_clipboard()."""
        self._clipboard = text
        self._send("SetSelection", "a{sv}", {"mime-types": variant("as", [_TEXT])})

    def serve_clipboard(self) -> None:
        self._bus.dispatch()

    def _on_signal(self, _: object, name: str, values: tuple) -> None:
        if name == "SelectionTransfer":
            serial = values[1]
            with open(self._open_pipe("SelectionWrite", "u", serial), "wb") as pipe:
                pipe.write(self._clipboard.encode())
            self._send("SelectionWriteDone", "ub", serial, True)

    def get_clipboard(self) -> str:
        """Raises BusError unless a program has copied something since set_clipboard()."""
        with open(self._open_pipe("SelectionRead", "s", _TEXT), "rb") as pipe:
            return pipe.read().decode()

    def _open_pipe(self, method: str, signature: str, *args: object) -> int:
        name = f"{_REMOTE}.Session.{method}"
        pipe = self._bus.call_for_file(self._remote, name, signature, *args)
        os.set_blocking(pipe, True)
        return pipe


class TouchApp(Window):
    """Pegwise, maximised on a touchscreen of its own. Every click is a tap."""

    def __init__(self, session: Session, size: tuple[int, int], **options: Any):
        self.screen = Touchscreen(session, *size)
        self._size = size
        options["settings"] = {"window-maximized": "true", **options.get("settings", {})}
        super().__init__(session, **options)

    def start(self) -> None:
        """On a new English game."""
        self._open_window()
        self.plug_in(self.screen.tap)

    def restart(self) -> None:
        self.quit()
        self._open_window()

    def _open_window(self) -> None:
        self.spawn()
        self.wait(lambda: self.find(TITLE).read_box()[2:] == self._size, "a maximised window")

    def plug_in(self, use: Callable[[Point], None]) -> None:
        """A device appears with its first use, and its events are lost until GTK knows it."""
        # A peg that cannot move answers a tap, however often it comes, by clearing the selection.
        def tap() -> bool:
            use(self.locate_hole("c1"))
            return "selected" not in self.cell("d2").name

        self.press_hole("d2")
        self.wait_for_cell("d2", "selected")
        self.wait(tap, "the first touch")

    def get_content_box(self, window: Node) -> Box:
        """Wayland does not tell, but mutter centres a dialog, with a third of the room above it."""
        _, _, width, height = window.children[0].read_box()
        return (self._size[0] - width) // 2, (self._size[1] - height) // 3, width, height

    def click_at(self, point: Point) -> None:
        self.screen.tap(point)

    def scroll_at(self, point: Point, distance: int) -> None:
        x, y = point
        self.screen.down(point)
        for tenth in range(1, 10):
            self.screen.move((x, y - distance * tenth // 10))
            self.wait_until_idle()
        time.sleep(_REST_SECONDS)
        self.screen.up()
