# SPDX-License-Identifier: GPL-3.0-or-later
"""How light the real window is, beside an empty libadwaita one. docs/performance.md tells more.

Usage: bench_window.py PROBED_PEGWISE PROBED_EMPTY_WINDOW MAKE_VETERAN [start|idle|frames|stalls]...
"""

import os
import random
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from harness import App, Display, Session
from harness.tools import run_tool

PEGWISE, EMPTY_WINDOW, MAKE_VETERAN = map(os.path.abspath, sys.argv[1:4])
CHOSEN = sys.argv[4:]
N_STARTS = 61
IDLE_SECONDS = 20


class Span(NamedTuple):
    """A line of window-probe.c, in milliseconds."""

    end: float
    end_cpu: float
    wall: float
    cpu: float


def now() -> float:
    return time.monotonic() * 1000


def read_spans(app: App, kind: str, since: float = 0) -> list[Span]:
    rows = [line.split() for line in app.log.split("\n")[:-1] if line.startswith(f"{kind} ")]
    spans = [Span(*(int(field) / 1000 for field in row[1:])) for row in rows]
    return [span for span in spans if span.end - span.wall >= since]


def sum_over_threads(app: App) -> tuple[float, int]:
    """The milliseconds of CPU used, and the times that a thread was given a processor."""
    rows = [path.read_text().split() for path in Path(f"/proc/{app.pid}/task").glob("*/schedstat")]
    return sum(int(row[0]) for row in rows) / 1e6, sum(int(row[2]) for row in rows)


@contextmanager
def running(app: App) -> Iterator[tuple[float, float]]:
    """Gives the time to the first frame, by the clock and in CPU time."""
    start = now()
    app.spawn()
    try:
        frame = app.wait(lambda: read_spans(app, "frame", start), "a frame")[0]
        yield frame.end - start, frame.end_cpu
    finally:
        app.kill()


@contextmanager
def prepared(display: Display, program: str, **options: Any) -> Iterator[App]:
    with closing(Session(display)) as session:
        yield App(session, command=[program], animations=True, **options)


def measure_start(display: Display) -> None:
    with ExitStack() as stack:
        apps = {name: stack.enter_context(prepared(display, program)) for name, program in (
            ("empty window", EMPTY_WINDOW), ("new player", PEGWISE), ("ten years", PEGWISE))}
        run_tool(MAKE_VETERAN, apps["ten years"].data_folder)

        samples: dict[str, list[tuple[float, ...]]] = {name: [] for name in apps}
        chance = random.Random(1)
        for _ in range(N_STARTS):
            for name, app in chance.sample(list(apps.items()), len(apps)):
                with running(app) as first_frame:
                    time.sleep(1)
                    samples[name].append((*first_frame, app.read_memory_mb("VmRSS")))

    print(f"First frame by the clock and in CPU time, and memory: medians of {N_STARTS} starts")
    figures = {name: [median(column) for column in zip(*rows)] for name, rows in samples.items()}
    base = figures["empty window"]
    for name, (wall, cpu, memory) in figures.items():
        print(f"  {name:14}{wall:5.0f} ms ({wall / base[0]:.2f}x){cpu:6.0f} ms "
              f"({cpu / base[1]:.2f}x){memory:7.1f} MB ({memory - base[2]:+.1f})")


def measure_idle(display: Display) -> None:
    print(f"Idle for {IDLE_SECONDS} s, between two ticks of the daily timer")
    for name, program in (("empty window", EMPTY_WINDOW), ("Pegwise", PEGWISE)):
        with prepared(display, program, clock="2027-03-01 12:00:00") as app, running(app):
            time.sleep(25)  # GLib's spare threads end after 15 s.
            before = sum_over_threads(app)
            time.sleep(IDLE_SECONDS)
            after = sum_over_threads(app)
        print(f"  {name:14}{after[0] - before[0]:5.1f} ms of CPU, {after[1] - before[1]} wake-ups")


def measure_frames(display: Display) -> None:
    print("Whole frames on the biggest board, in software: the median and 95th percentile of CPU")
    for name, scale in (("1080p", "1"), ("4K", "2")):
        with prepared(display, PEGWISE, env={"GDK_SCALE": scale},
                      settings={"window-width": 1920, "window-height": 1080}) as app, running(app):
            app.activate("win.board", "wiegleb")
            app.activate("win.practice")
            app.play("e3-e5")
            time.sleep(5)
            start = now()
            for action in ["win.undo", "win.redo"] * 10:
                app.activate(action)
                time.sleep(0.5)
            times = sorted(span.cpu for span in read_spans(app, "frame", start))
        print(f"  {name:14}{median(times):5.1f} ms{times[len(times) * 95 // 100]:6.1f} ms")


def measure_stalls(display: Display) -> None:
    print("The longest turn of the main loop while the solver works: CPU and wall clock")
    with prepared(display, PEGWISE) as app, running(app):
        for board, moves in (("english", "d2-d4 d5-d3 b4-d4 d3-d5"), ("french", "d2-d4 f3-d3"),
                             ("wiegleb", "e3-e5 e6-e4 c5-e5 f5-d5")):
            app.activate("win.board", f"{board}@{moves.split()[0][-2:]}")
            app.play(moves)
            start = now()
            for action in ("practice", "hint", "undo", "hint", "redo", "hint", "practice"):
                app.activate(f"win.{action}")
                time.sleep(1)
            turns = read_spans(app, "turn", start) or [Span(0, 0, 1, 1)]
            print(f"  {board:14}{max(turn.cpu for turn in turns):5.1f} ms"
                  f"{max(turn.wall for turn in turns):6.1f} ms")


def main() -> None:
    measures = {"start": measure_start, "idle": measure_idle, "frames": measure_frames,
                "stalls": measure_stalls}
    print(f"Load average: {os.getloadavg()[0]:.1f}")
    with closing(Display(3840, 2160)) as display:
        for name in CHOSEN or measures:
            measures[name](display)


if __name__ == "__main__":
    main()
