# SPDX-License-Identifier: GPL-3.0-or-later
"""Pegwise on an X display, with a real keyboard and mouse.

Input is only sent: follow it with a wait for its effect. window.py has the ways to look and wait,
pages.py the controls, and process.py the options and the actions.
"""

import re
from pathlib import Path

from .accessibility import Node
from .display import Box, Point
from .window import TITLE, Window

_WHEEL_STEP = 80  # in pixels, roughly
_BOARD_KEYS = {"Left", "Right", "Up", "Down", "space"}


class App(Window):
    def start(self, *args: str) -> None:
        others = set(self.display.find_windows(TITLE))
        self.spawn(*args)
        (self.window,) = self.wait(
            lambda: set(self.display.find_windows(TITLE)) - others, "the window")
        self.find(role="cell")
        self.focus()

    def restart(self, *args: str) -> None:
        self.quit()
        self.start(*args)

    def screenshot(self, path: Path | str) -> None:
        """Takes the window's contents once they have stopped changing."""
        self.display.xdotool("mousemove", 10000, 10000)
        box = self.get_content_box(self._read_windows()[-1])
        pictures = []

        def has_settled() -> bool:
            self.display.screenshot(path, box)
            pictures.append(Path(path).read_bytes())
            return pictures[-3:] == [pictures[-1]] * 3

        self.wait(has_settled, "a still picture")

    def _get_x_window(self, window: Node) -> int:
        """On the older toolkit a dialog is a window of its own."""
        if window.name == TITLE:
            return self.window
        return self.wait(lambda: self.display.find_windows(re.escape(window.name)), "a dialog")[-1]

    def focus(self) -> None:
        """Does a window manager's job: puts the window on the screen, where a right-to-left one
        is not, and raises and focuses it or the dialog above it."""
        self.wait(lambda: self._read_windows()[0].children[0].read_box()[2] > 0, "the layout")
        window = self._get_x_window(self._read_windows()[0])
        self.display.xdotool("windowmove", self.window, 0, 0, "windowraise", self.window,
                             "windowraise", window, "windowfocus", "--sync", window)

    def key(self, *keys: str) -> None:
        """Such as key("ctrl+z", "Left"). Call focus() first if another window has come or gone."""
        self.display.xdotool("key", "--delay", 0, *keys)
        self._may_have_moved |= not _BOARD_KEYS.issuperset(keys)

    def type(self, text: str) -> None:
        self.display.xdotool("type", "--", text)

    def walk_to(self, hole: str) -> None:
        """Brings the cursor to a hole with the arrow keys: first to its row, then along it."""
        def step(distance: int, back: str, forward: str) -> None:
            if distance != 0:
                self.key(*[forward if distance > 0 else back] * abs(distance))

        def wait_for_cursor(holes: list[str]) -> str:
            return self.wait(lambda: cursor if (cursor := self.read_cursor()) in holes else None,
                             f"the cursor in one of {holes}")

        self.cell(hole)
        row = [other for other in self._cells if other[1:] == hole[1:]]
        step(int(hole[1:]) - int(wait_for_cursor(list(self._cells))[1:]), "Up", "Down")
        step(row.index(hole) - row.index(wait_for_cursor(row)), "Left", "Right")
        wait_for_cursor([hole])

    def key_hole(self, hole: str) -> None:
        self.walk_to(hole)
        self.key("space")

    def resize(self, width: int, height: int) -> None:
        before = self._read_windows()[-1].read_box()
        if self.display.get_box(self.window)[2:] != (width, height):
            self.display.xdotool("windowsize", self.window, width, height)
            self.wait(lambda: self._read_windows()[-1].read_box() != before, "the new size")

    def get_content_box(self, window: Node) -> Box:
        x, y, outer_width, outer_height = self.display.get_box(self._get_x_window(window))
        _, _, width, height = window.children[0].read_box()
        return x + (outer_width - width) // 2, y + (outer_height - height) // 2, width, height

    def click_at(self, point: Point, button: int = 1) -> None:
        self.display.xdotool("mousemove", *point, "click", "--delay", 0, button)

    def scroll_at(self, point: Point, distance: int) -> None:
        self.display.xdotool("mousemove", *point, "click", "--delay", 0, "--repeat",
                             1 + abs(distance) // _WHEEL_STEP, 5 if distance > 0 else 4)

    def carry(self, start: Point, end: Point) -> None:
        """Begins a drag and keeps the button down until drop()."""
        halfway = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        self.display.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *halfway,
                             "mousemove", *end)

    def drop(self) -> None:
        self.display.xdotool("mouseup", 1)

    def drag(self, start: Point, end: Point) -> None:
        self.carry(start, end)
        self.drop()
