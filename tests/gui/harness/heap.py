# SPDX-License-Identifier: GPL-3.0-or-later
"""What heap-probe.c sees from inside a program."""

from collections import Counter
from typing import NamedTuple

from .process import APP_ID, Process


class Heap(NamedTuple):
    kb: int  # in use
    objects: Counter[str]  # alive, by type; 0 for one whose objects have all gone

    @property
    def n_widgets(self) -> int:
        return self.objects["GtkCssWidgetNode"]


def read_heap(app: Process) -> Heap:
    n_bytes, objects = app.session.bus.call((APP_ID, "/heap"), "io.github.pegwise.Heap.Count")
    return Heap(n_bytes // 1000, Counter(objects))
