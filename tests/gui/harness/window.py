# SPDX-License-Identifier: GPL-3.0-or-later
"""Pegwise's window, as a screen reader sees and works it.

A name is a whole accessible name, or a compiled pattern to search names for. Everything that
looks for a widget waits for it.
"""

import math
import re
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from .accessibility import (Name, Node, Role, find_focused, has_role, matches, press_all,
                            read_windows)
from .bus import BusError
from .display import Box, Point
from .facts import jumps
from .pages import Pages
from .process import Process
from .session import Session
from .tools import wait_until

T = TypeVar("T")

TITLE = "Pegwise"
_MOST_SCROLLS = 30
_DOUBLE_CLICK_PIXELS = 16

# Twice the double-click time, since a busy compositor stamps a click late.
SECONDS_BETWEEN_CLICKS = 0.8


def _hole_of(cell_name: str) -> str:
    return cell_name.split(",")[0]


class Window(Process, Pages):
    def __init__(self, session: Session, **options: Any):
        super().__init__(session, **options)
        self.add_pages()
        self._seen: set[tuple[str, str]] = set()
        self._last_click: tuple[Hashable, Point, float] | None = None

    def spawn(self, *args: str) -> None:
        super().spawn(*args)
        self._cells: dict[str, Node] = {}
        self._may_have_moved = False  # A page that is left keeps its cells, out of sight.

    def activate(self, action: str, target: str | None = None,
                 must_be_enabled: bool = True) -> None:
        self._may_have_moved = True
        super().activate(action, target, must_be_enabled)

    def wait(self, probe: Callable[[], T | None], what: str) -> T:
        """Like wait_until(), but gives up when the program dies, and tells what was on screen."""
        def guarded() -> T | None:
            self.check_alive()
            try:
                return probe()
            except BusError:
                return None  # A widget went away while it was being read.

        return wait_until(guarded, lambda: f"{what} in:\n{self.outline()}{self.log}")

    def _read_windows(self) -> list[Node]:
        """Dialogs come first."""
        windows = read_windows(self.session.accessibility_bus)
        return sorted(windows, key=lambda window: window.name == TITLE)

    def _read_nodes(self) -> list[Node]:
        """Here too, though on the newer toolkit a dialog lies inside the window."""
        nodes = [node for window in self._read_windows() for node in window.walk()]
        self._seen.update((node.role, node.name) for node in nodes)
        in_dialogs = [inner for node in nodes if node.role == "dialog" for inner in node.walk()]
        return list(dict.fromkeys(in_dialogs + nodes))

    def outline(self) -> str:
        return "".join(window.outline() for window in self._read_windows())

    def find_all(self, name: Name | None = None, role: Role = None) -> list[Node]:
        """What is on screen now, with no waiting. accessibility.py lists the roles."""
        return [node for node in self._read_nodes()
                if has_role(role, node.role) and (name is None or matches(name, node.name))]

    def find(self, name: Name | None = None, role: Role = None) -> Node:
        return self.wait(lambda: self.find_all(name, role), f"{role or 'widget'} {name!r}")[0]

    def wait_for_text(self, text: str) -> str:
        """Waits for a name that contains the text, and returns all of that name."""
        return self.find(re.compile(re.escape(text))).name

    def wait_until_gone(self, name: Name, role: Role = None) -> None:
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")
        self._check_seen(name, role)

    def assert_absent(self, name: Name, role: Role = None) -> None:
        if found := self.find_all(name, role):
            raise AssertionError(f"{found[0]} is in view in:\n{self.outline()}")
        self._check_seen(name, role)

    def _check_seen(self, name: Name, role: Role) -> None:
        """Or else a check of absence would pass for ever after a rename."""
        if not any(has_role(role, kind) and matches(name, text) for kind, text in self._seen):
            raise AssertionError(f"{name!r} was never seen, so its absence proves nothing")

    # The board: the one in a dialog if there is one, or else the page's

    def read_cells(self) -> dict[str, str]:
        """Each hole's accessible name, such as {"d4": "d4, empty"}."""
        def read() -> list[Node]:
            return next((node.children for node in self._read_nodes()
                         if node.children and node.children[0].is_hole), [])

        self._cells = {_hole_of(cell.name): cell for cell in self.wait(read, "a board")}
        self._may_have_moved = False
        return {hole: cell.name for hole, cell in self._cells.items()}

    def read_pegs(self) -> set[str]:
        """The holes that hold a peg, in either language."""
        return {hole for hole, name in self.read_cells().items()
                if not re.match(r"\w+, (empty|boş)", name)}

    def cell(self, hole: str) -> Node:
        def look() -> Node | None:
            known = None if self._may_have_moved else self._cells.get(hole)
            if known is not None and (name := known.read_name()):
                known.name = name
            else:
                self.read_cells()
            return self._cells.get(hole)

        return self.wait(look, f"the hole {hole}")

    def read_cursor(self) -> str | None:
        """The hole that has the keyboard's focus, on the board that was read last."""
        cell = find_focused(self.session.accessibility_bus, list(self._cells.values()))
        return _hole_of(cell.name) if cell else None

    def wait_for_cell(self, hole: str, text: str) -> None:
        self.wait(lambda: text in self.read_cells().get(hole, ""), f"{text!r} at {hole}")

    def wait_for_pegs(self, holes: set[str]) -> None:
        self.wait(lambda: self.read_pegs() == holes, f"pegs in {sorted(holes)}")

    def play(self, moves: str, choose: Callable[[str], None] | None = None) -> None:
        """Plays moves such as "d6-d4 g5-g3-e3" through AT-SPI, or with choose=app.click_hole."""
        choose = choose or self.press_hole
        self.read_cells()
        for start, end in jumps(moves):
            choose(start)
            self.wait(lambda: re.match(r".*, (selected|seçili)", self.cell(start).name),
                      f"{start} to be selected")
            choose(end)
            self.wait(lambda: re.match(r"\w+, (empty|boş)", self.cell(start).name),
                      f"the jump {start}-{end}")

    def play_at_once(self, moves: str) -> None:
        """Sends all the presses, which arrive in order, and waits for none of their effects."""
        self.read_cells()
        press_all(self.session.accessibility_bus,
                  [self._cells[hole] for jump in jumps(moves) for hole in jump])

    # Acting

    def press(self, name: Name, role: Role = "button") -> None:
        """An item of a list or a grid may have no action, so it gets a click."""
        node = self._find_sensitive(name, role)
        if node.role in ("list item", "cell"):
            self.click(name, role)
        else:
            node.press()
            self._may_have_moved = True

    def click(self, name: Name, role: Role = "button") -> None:
        for _ in range(_MOST_SCROLLS):
            if self._scroll_towards(self._find_sensitive(name, role)):
                break
        else:
            raise AssertionError(f"{name!r} does not scroll into view")
        self._click_on(self._find_sensitive(name, role))
        self._may_have_moved = True

    def click_hole(self, hole: str) -> None:
        self._click_on(self.cell(hole))

    def _click_on(self, node: Node) -> None:
        self.click_singly(node.address, self.locate(node))

    def click_singly(self, widget: Hashable, point: Point) -> None:
        """Pegwise drops the second half of a double click if it would land on another widget."""
        if self._last_click is not None:
            last_widget, place, moment = self._last_click
            if last_widget != widget and math.dist(place, point) <= _DOUBLE_CLICK_PIXELS:
                time.sleep(max(0, moment + SECONDS_BETWEEN_CLICKS - time.monotonic()))
        self.click_at(point)
        self._last_click = widget, point, time.monotonic()

    def locate(self, node: Node) -> Point:
        """The middle of a widget on the screen."""
        def read_settled_box() -> Box | None:
            box = node.read_box()
            self.wait_until_idle()
            return box if box[2] > 0 and box == node.read_box() else None

        x, y, width, height = self.wait(read_settled_box, f"{node} to be laid out")
        origin_x, origin_y, _, _ = node.window.children[0].read_box()
        left, top, _, _ = self.get_content_box(node.window)
        return left + x - origin_x + width // 2, top + y - origin_y + height // 2

    def locate_hole(self, hole: str) -> Point:
        return self.locate(self.cell(hole))

    def _scroll_towards(self, node: Node) -> bool:
        """Whether its middle was in view already."""
        if (pane := node.scroll_pane) is None:
            return True
        middle = self.locate(pane)
        distance = self.locate(node)[1] - middle[1]
        reach = pane.read_box()[3] // 2
        if abs(distance) < reach:
            return True
        self.scroll_at(middle, reach if distance > 0 else -reach)
        return False

    def press_hole(self, hole: str) -> None:
        self.cell(hole).press()

    def _find_sensitive(self, name: Name, role: Role) -> Node:
        return self.wait(
            lambda: [node for node in self.find_all(name, role)
                     if "sensitive" in node.read_states()], f"a sensitive {role} {name!r}")[0]

    # What a mouse and a touchscreen each do in their own way

    def get_content_box(self, window: Node) -> Box:
        """Where a window lies on the screen, without the frame that GTK draws around it."""
        raise NotImplementedError

    def click_at(self, point: Point) -> None:
        raise NotImplementedError

    def scroll_at(self, point: Point, distance: int) -> None:
        """Down by about that many pixels, or up."""
        raise NotImplementedError

    def focus(self) -> None:
        """A compositor sees to this by itself."""
