# SPDX-License-Identifier: GPL-3.0-or-later
"""What layout-probe.c sees from inside a program that was started with probed=True."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from .accessibility import Name, matches
from .process import APP_ID
from .window import TITLE, Window


class Widget(NamedTuple):
    window: str  # its title
    kind: str  # "window", "label", "control" or "other"
    name: str  # a label's text, or else the accessible name
    box: tuple[float, float, float, float]  # in the window's content, or in its popover
    font_pixels: float
    visibility: str  # "whole", "cut", or "scrolled" if scrolling up or down would show it
    is_in_list: bool  # in a list view or a grid view

    @property
    def middle(self) -> tuple[float, float]:
        x, y, width, height = self.box
        return x + width / 2, y + height / 2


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

    @property
    def size(self) -> tuple[float, float]:
        return self.find(TITLE, "window").box[2:]

    def measure(self, hole: str, other: str) -> float:
        """The distance between the middles of two holes."""
        middles = {widget.name.split(",")[0]: widget.middle for widget in self.widgets
                   if widget.kind != "label"}
        return math.dist(middles[hole], middles[other])


def read_layout(app: Window) -> Layout:
    """Once it has stopped changing."""
    readings = []

    def has_settled() -> bool:
        app.wait_until_idle()
        readings.append(app.session.bus.call((APP_ID, "/probe"), "io.github.pegwise.Probe.Read"))
        return bool(readings[-1]) and readings[-3:] == [readings[-1]] * 3

    app.wait(has_settled, "a still layout from the probe")
    return Layout([Widget(*fields) for fields in readings[-1]])
