# SPDX-License-Identifier: GPL-3.0-or-later
"""What layout-probe.c sees from inside a program that was started with probed=True."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from .accessibility import Name, matches
from .process import APP_ID
from .window import TITLE, Window


class Widget(NamedTuple):
    window: str  # its title
    kind: str  # "window", "label", "control" or "other"
    name: str  # a label's text, or else the accessible name
    box: tuple[float, float, float, float]  # in the window's content
    font_pixels: float
    visibility: str  # "whole", "cut", or "scrolled" if scrolling up or down would show it
    is_in_list: bool  # in a list view or a grid view
    has_focus: bool  # within its window
    styles: list[str]  # its CSS name and classes

    @property
    def middle(self) -> tuple[float, float]:
        x, y, width, height = self.box
        return x + width / 2, y + height / 2

    def covers(self, point: tuple[float, float]) -> bool:
        x, y, width, height = self.box
        return x < point[0] < x + width and y < point[1] < y + height

    def overlaps(self, other: "Widget") -> bool:
        return all(self.box[axis] < other.box[axis] + other.box[axis + 2]
                   and other.box[axis] < self.box[axis] + self.box[axis + 2] for axis in (0, 1))


@dataclass
class Layout:
    """Every mapped label, control and named widget, in the window and its dialogs."""

    widgets: list[Widget]

    def select(self, kind: str, visibility: str = "whole") -> list[Widget]:
        return [widget for widget in self.widgets
                if (widget.kind, widget.visibility) == (kind, visibility)]

    def find(self, name: Name, kind: str | None = None) -> Widget:
        for widget in self.widgets:
            if kind in (None, widget.kind) and matches(name, widget.name):
                return widget
        raise AssertionError(f"No {name!r} among {[widget.name for widget in self.widgets]}")

    def styled(self, style: str) -> list[Widget]:
        return [widget for widget in self.widgets if style in widget.styles]

    def hole(self, hole: str) -> Widget:
        return self.find(re.compile(f"^{hole}, "))

    @property
    def focus(self) -> str:
        """The name of what has it, in the dialog if that is a window of its own."""
        focused = [widget for widget in self.widgets if widget.has_focus]
        return min(focused, key=lambda widget: widget.window == TITLE).name if focused else ""

    @property
    def size(self) -> tuple[float, float]:
        return self.find(TITLE, "window").box[2:]

    def measure(self, hole: str, other: str) -> float:
        """The distance between the middles of two holes."""
        return math.dist(self.hole(hole).middle, self.hole(other).middle)


def glance(app: Window) -> Layout:
    """As it is this moment, even in the middle of a change."""
    fields = app.session.bus.call((APP_ID, "/probe"), "io.github.pegwise.Probe.Read")
    return Layout([Widget(*each) for each in fields])


def read_layout(app: Window) -> Layout:
    """Once it has stopped changing."""
    readings = []

    def has_settled() -> bool:
        app.wait_until_idle()
        readings.append(glance(app))
        return bool(readings[-1].widgets) and readings[-3:] == [readings[-1]] * 3

    app.wait(has_settled, "a still layout from the probe")
    return readings[-1]
