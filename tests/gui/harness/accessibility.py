# SPDX-License-Identifier: GPL-3.0-or-later
"""What a screen reader sees and hears."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .bus import PROPERTIES, Address, Bus, BusError
from .display import Box, Point

Name = str | re.Pattern
# One role, any of several, or any at all.
Role = str | tuple[str, ...] | None

ACCESSIBLE = "org.a11y.atspi.Accessible"
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")

# Stands in a screen reader's speech where it drops what it has not yet said.
INTERRUPTION = "<interruption>"

# From AtspiRole and AtspiStateType. The toolkits agree on the numbers but not on the names.
_ROLES = {
    7: "check box", 8: "menu item", 11: "combo box", 16: "dialog", 23: "window", 27: "image",
    29: "label", 32: "list item", 35: "menu item", 37: "tab", 43: "button", 44: "radio button",
    45: "menu item", 49: "scroll pane", 51: "slider", 55: "table", 56: "cell", 61: "text",
    62: "button", 69: "window", 79: "text", 83: "label", 130: "check box",
}
_STATES = {1: "active", 4: "checked", 12: "focused", 20: "pressed", 23: "selected", 24: "sensitive"}
_MOST_PADDING = 20
_WINDOW_COORDINATES = 1
_GET_BOX = ("org.a11y.atspi.Component.GetExtents", "u", _WINDOW_COORDINATES)
_PRESS = ("org.a11y.atspi.Action.DoAction", "i", 0)
_GET_NAME = (f"{PROPERTIES}.Get", "ss", ACCESSIBLE, "Name")

# A widget keeps its role for life, and GTK never uses an address twice.
_known_roles: dict[Address, str] = {}


def _name_states(words: list[int]) -> set[str]:
    return {name for bit, name in _STATES.items() if words[0] >> bit & 1}


def matches(name: Name, text: str) -> bool:
    return name == text if isinstance(name, str) else bool(name.search(text))


def has_role(role: Role, actual: str) -> bool:
    return role is None or actual in ((role,) if isinstance(role, str) else role)


def _drop_mnemonic(name: str) -> str:
    """Older GTK says the label of a button that can have a mnemonic twice: "_Play Play"."""
    marked, plain = name[:len(name) // 2], name[len(name) // 2 + 1:]
    return plain if marked.replace("_", "", 1) == plain and name[len(marked):][:1] == " " else name


def _guess_lost_padding(outer: Box, first: Box, last: Box) -> Point:
    """It shows as children that touch their parent's left and top, and end short both ways."""
    left, top = ((outer[i] + outer[i + 2] - last[i] - last[i + 2]) // 2 for i in (0, 1))
    is_lost = ((last[0], first[1]) == outer[:2]
               and 0 < left <= _MOST_PADDING and 0 < top <= _MOST_PADDING)
    return (left, top) if is_lost else (0, 0)


@dataclass(eq=False)
class Node:
    """A widget as it was when it was read."""

    bus: Bus = field(repr=False)
    address: Address = field(repr=False)
    parent: "Node | None" = field(default=None, repr=False)
    role: str = ""
    name: str = ""
    children: list["Node"] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def outline(self, depth: int = 0) -> str:
        line = f"{'  ' * depth}{self.role or 'other'}: {self.name}\n" if self.name else ""
        return line + "".join(child.outline(depth + bool(line)) for child in self.children)

    @property
    def window(self) -> "Node":
        return self.parent.window if self.parent else self

    @property
    def is_hole(self) -> bool:
        """A tile's name may begin with a number too, so a numbered hole must say what it holds."""
        return self.role == "cell" and bool(
            re.match(r"[a-z]\d+, |\d+, (empty|[a-z ]*peg)\b", self.name))

    @property
    def scroll_pane(self) -> "Node | None":
        """The nearest one around it."""
        if self.parent is None or self.parent.role == "scroll pane":
            return self.parent
        return self.parent.scroll_pane

    def read_name(self) -> str | None:
        """None once the widget is gone."""
        try:
            return self.bus.call(self.address, *_GET_NAME)
        except BusError:
            return None

    def set_text(self, text: str) -> None:
        """Of an entry, as an on-screen keyboard would."""
        self.bus.call(self.address, "org.a11y.atspi.EditableText.SetTextContents", "s", text)

    def read_states(self) -> set[str]:
        return _name_states(self.bus.call(self.address, f"{ACCESSIBLE}.GetState"))

    def read_box(self) -> Box:
        """In the window. Newer GTK adds the offset of a stack's page twice, which shows as a child
        that fills its parent but lies elsewhere, and leaves out the padding of ancestors."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        boxes = self.bus.call_all((node.address, *_GET_BOX) for node in line)
        if boxes[0] is None:
            raise BusError(f"{self} has no place on the screen")

        x, y, width, height = boxes[0]
        for inner, outer in zip(boxes, boxes[1:]):
            if inner and outer and inner[2:] == outer[2:]:
                x, y = x - inner[0] + outer[0], y - inner[1] + outer[1]

        ends = self.bus.call_all((node.children[end].address, *_GET_BOX)
                                 for node in line[1:] for end in (0, -1))
        for outer, first, last in zip(boxes[1:], ends[::2], ends[1::2]):
            if outer and first and last:
                left, top = _guess_lost_padding(outer, first, last)
                x, y = x + left, y + top
        return x, y, width, height

    def press(self) -> None:
        if not self.bus.call(self.address, *_PRESS):
            raise BusError(f"{self} refused its action")


def press_all(bus: Bus, nodes: list[Node]) -> None:
    if not all(bus.call_all((node.address, *_PRESS) for node in nodes)):
        raise BusError("A widget refused its action")


def find_focused(bus: Bus, nodes: list[Node]) -> Node | None:
    states = bus.call_all((node.address, f"{ACCESSIBLE}.GetState") for node in nodes)
    return next((node for node, words in zip(nodes, states)
                 if words and "focused" in _name_states(words)), None)


def read_gtk_version(bus: Bus, widget: Address) -> tuple[int, ...]:
    """Such as (4, 18), for the program that holds the widget."""
    version = bus.call((widget[0], DESKTOP[1]), f"{PROPERTIES}.Get", "ss",
                       "org.a11y.atspi.Application", "Version")
    return tuple(map(int, version.split(".")[:2]))


def _read_level(bus: Bus, level: list[Node]) -> None:
    new = [node.address for node in level if node.address not in _known_roles]
    for address, role in zip(new, bus.call_all((each, f"{ACCESSIBLE}.GetRole") for each in new)):
        if role is not None:
            _known_roles[address] = _ROLES.get(role, "")

    names = bus.call_all((node.address, *_GET_NAME) for node in level)
    for node, name in zip(level, names):
        node.role, node.name = _known_roles.get(node.address, ""), _drop_mnemonic(name or "")

    parents = [node for node in level if node.role not in ("label", "image") and not node.is_hole]
    lists = bus.call_all((node.address, f"{ACCESSIBLE}.GetChildren") for node in parents)
    for node, addresses in zip(parents, lists):
        node.children = [Node(bus, address, node) for address in addresses or []]


def read_windows(bus: Bus) -> list[Node]:
    """Reads the whole tree of every window, a level at a time."""
    applications = bus.call(DESKTOP, f"{ACCESSIBLE}.GetChildren")
    lists = bus.call_all((address, f"{ACCESSIBLE}.GetChildren") for address in applications)
    windows = level = [Node(bus, address) for addresses in lists for address in addresses or []]
    while level:
        _read_level(bus, level)
        level = [child for node in level for child in node.children]
    return windows


class Listener:
    """Notes what Orca would speak: announcements, the name of a widget that gets the focus, and a
    new description of the focused one. Orca 48, which came with GTK 4.18, speaks its new name too.
    It breaks off for either name. tests/orca holds the same games against the real Orca."""

    def __init__(self, bus: Bus):
        self._bus = bus
        self._spoken: list[str] = []
        self._focus: Address | None = None
        bus.subscribe("org.a11y.atspi.Event.Object", self._on_event)
        bus.call((DESKTOP[0], "/org/a11y/atspi/registry"),
                 "org.a11y.atspi.Registry.RegisterEvent", "sass", "object:", [], "")

    def _on_event(self, source: Address, event: str, values: tuple) -> None:
        detail, is_set, _, text = values[:4]
        if event == "StateChanged" and detail == "focused" and is_set:
            self._focus = source
            self._spoken += INTERRUPTION, Node(self._bus, source).read_name() or ""
        elif detail == "accessible-name" and source == self._focus and self._speaks_names(source):
            self._spoken += INTERRUPTION, text
        elif event == "Announcement" or (
                detail == "accessible-description" and source == self._focus and text):
            self._spoken.append(text)

    def _speaks_names(self, source: Address) -> bool:
        try:
            return read_gtk_version(self._bus, source) >= (4, 18)
        except BusError:
            return False  # The program has ended.

    def take_speech(self) -> list[str]:
        """What was spoken since the last call."""
        self._bus.dispatch()
        spoken, self._spoken = self._spoken, []
        return spoken
