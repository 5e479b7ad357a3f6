# SPDX-License-Identifier: GPL-3.0-or-later
"""What pages.py is made of: a widget known by its name, and a page that has some."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from .accessibility import Name, Node, Role
from .display import Point
from .facts import translate

if TYPE_CHECKING:
    from .window import Window

# A row or a tile may be any of these.
ITEM = ("button", "list item", "cell")

C = TypeVar("C", bound="Control")


@dataclass(frozen=True)
class Control:
    """As an attribute of a Page, it is bound to that page's app."""

    name: Name
    role: Role = "button"
    owner: "Window | None" = None

    def __get__(self: C, page: "Page", _: type) -> C:
        return replace(self, owner=page.app)

    @property
    def app(self) -> "Window":
        assert self.owner is not None
        return self.owner

    def in_language(self, language: str) -> "Control":
        assert isinstance(self.name, str)
        return replace(self, name=translate(self.name, language))

    def find(self) -> Node:
        return self.app.find(self.name, self.role)

    def find_all(self) -> list[Node]:
        return self.app.find_all(self.name, self.role)

    def is_sensitive(self) -> bool:
        return "sensitive" in self.find().read_states()

    def wait_for_focus(self) -> None:
        self.app.wait(lambda: "focused" in self.find().read_states(), f"focus on {self.name!r}")

    def locate(self) -> Point:
        return self.app.locate(self.find())

    def click(self) -> None:
        """With the mouse or, on a touchscreen, a finger."""
        self.app.click(self.name, self.role)

    def press(self) -> None:
        """As a screen reader does."""
        self.app.press(self.name, self.role)

    def wait_until_gone(self) -> None:
        self.app.wait_until_gone(self.name, self.role)

    def assert_absent(self) -> None:
        self.app.assert_absent(self.name, self.role)


@dataclass(frozen=True)
class MenuItem(Control):
    role: Role = "menu item"
    menu: Name = "Main Menu"

    def choose(self) -> None:
        """Opens its menu first."""
        self.app.click(self.menu)
        self.press()
        self.wait_until_gone()


def tile(title: str, rest: str = "") -> Control:
    """An item of a list or a grid. `rest` is a pattern for what its name says after the title."""
    return Control(re.compile(f"^{re.escape(title)}(, {rest}{'' if rest else '|$'})"), ITEM)


def text(name: Name) -> Control:
    """A widget of any role."""
    return Control(name, None)


class Page:
    """`action` leads to it, and `sign` is in view only while it is."""

    action: str
    sign: Control
    back = Control("Back")

    def __init__(self, app: "Window"):
        self.app = app

    def control(self, name: Name, role: Role = "button") -> Control:
        return Control(name, role, self.app)

    def tile(self, title: str, rest: str = "") -> Control:
        return replace(tile(title, rest), owner=self.app)

    def open(self) -> None:
        self.app.activate(self.action)
        self.wait_until_shown()

    def wait_until_shown(self) -> None:
        self.sign.find()

    def wait_until_gone(self) -> None:
        self.sign.wait_until_gone()

    def leave(self) -> None:
        self.app.activate("win.back")

    def wait_for_rows(self, *starts: str) -> None:
        def match() -> bool:
            rows = [row.name for row in self.app.find_all(re.compile(", "), "list item")]
            return len(rows) == len(starts) and all(map(str.startswith, rows, starts))

        self.app.wait(match, f"the rows {starts}")
