# SPDX-License-Identifier: GPL-3.0-or-later
"""How light the real window is, beside an empty libadwaita one. docs/performance.md tells more.

Usage: bench_window.py PROBED_PEGWISE PROBED_EMPTY_WINDOW MAKE_VETERAN [MEASURE]...
The measures are start, idle, frames, uploads and stalls.
"""

import os
import random
import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from itertools import product
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from harness import App, Display, Session
from harness.tools import ANY_RENDERER, OPENGL, run_tool

PEGWISE, EMPTY_WINDOW, MAKE_VETERAN = map(os.path.abspath, sys.argv[1:4])
CHOSEN = sys.argv[4:]
N_STARTS = 41
N_FRAME_RUNS = 3
IDLE_SECONDS = 20
# Neither the end of the last program nor this script's polling should take a core from a start.
SETTLING_SECONDS = 0.2
RENDERERS = {"cairo": {}, "OpenGL": OPENGL, "Vulkan": {**ANY_RENDERER, "GSK_RENDERER": "vulkan"}}
FULL_HD = {"window-width": 1920, "window-height": 1080}


class Span(NamedTuple):
    """A line of window-probe.c, in milliseconds."""

    end: float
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
def running(app: App) -> Iterator[float]:
    """Gives the time to the first frame."""
    time.sleep(SETTLING_SECONDS)
    start = now()
    app.spawn()
    try:
        time.sleep(SETTLING_SECONDS)
        frame = app.wait(lambda: read_spans(app, "frame", start), "a frame")[0]
        yield frame.end - start
    finally:
        app.kill()


@contextmanager
def prepared(display: Display, program: str, **options: Any) -> Iterator[App]:
    with closing(Session(display)) as session:
        yield App(session, command=[program], animations=True, **options)


def measure_start_with(display: Display, renderer: str) -> None:
    """Each round starts all three, so a slow moment of the machine falls on all alike."""
    with ExitStack() as stack:
        apps = {name: stack.enter_context(prepared(display, program, env=RENDERERS[renderer]))
                for name, program in (("empty window", EMPTY_WINDOW), ("new player", PEGWISE),
                                      ("ten years", PEGWISE))}
        run_tool(MAKE_VETERAN, apps["ten years"].data_folder)

        times: dict[str, list[float]] = {name: [] for name in apps}
        chance = random.Random(1)
        for _ in range(N_STARTS):
            for name, app in chance.sample(list(apps.items()), len(apps)):
                with running(app) as first_frame:
                    times[name].append(first_frame)

        memory = {}
        for name, app in apps.items():
            with running(app):
                time.sleep(1)
                memory[name] = app.read_memory_mb("VmRSS")

    for name in apps:
        low, middle, high = quantiles(map(truediv, times[name], times["empty window"]))
        print(f"  {renderer:8}{name:14}{median(times[name]):5.0f} ms {middle:5.2f}x "
              f"({low:.2f} to {high:.2f}){memory[name] - memory['empty window']:+7.1f} MB")


def measure_start(display: Display) -> None:
    print(f"First frame in {N_STARTS} rounds: the median, the ratios' quartiles, and memory")
    for renderer in "cairo", "OpenGL":
        measure_start_with(display, renderer)


def measure_idle(display: Display) -> None:
    print(f"Idle for {IDLE_SECONDS} s, between two ticks of the daily timer")
    for name, program in (("empty window", EMPTY_WINDOW), ("Pegwise", PEGWISE)):
        with prepared(display, program, clock="2027-03-01 12:00:00") as app, running(app):
            time.sleep(25)  # GLib's spare threads end after 15 s.
            before = sum_over_threads(app)
            time.sleep(IDLE_SECONDS)
            after = sum_over_threads(app)
        print(f"  {name:14}{after[0] - before[0]:5.1f} ms of CPU, {after[1] - before[1]} wake-ups")


def prepare_to_jump(app: App) -> None:
    """Shows each look once, and lets the solver finish."""
    app.activate("win.board", "wiegleb")
    app.activate("win.practice")
    app.play("e3-e5")
    jump_to_and_fro(app, 1)
    time.sleep(3)


def jump_to_and_fro(app: App, times: int) -> None:
    for action in ["win.undo", "win.redo"] * times:
        app.activate(action)
        time.sleep(0.5)


def time_frames(display: Display, program: str, env: Mapping[str, str | None]) -> list[float]:
    with prepared(display, program, env={**env, "GSK_DEBUG": "renderer", "G_DEBUG": ""},
                  settings=FULL_HD) as app, running(app):
        if "Failed to realize" in app.log or "Unrecognized renderer" in app.log:
            return []
        if program == EMPTY_WINDOW:
            app.activate("app.spin")
            display.xdotool("windowsize", display.find_windows("Empty")[0],
                            *(n * int(env["GDK_SCALE"] or 1) for n in FULL_HD.values()))
            time.sleep(1)
            start = now()
            time.sleep(2)
        else:
            prepare_to_jump(app)
            start = now()
            jump_to_and_fro(app, 5)
        return [span.cpu for span in read_spans(app, "frame", start)]


def measure_frames(display: Display) -> None:
    print("Whole frames on the biggest board, and of a spinner: the median and 95th percentile")
    for renderer, (size, scale) in product(RENDERERS, (("1080p", "1"), ("4K", "2"))):
        env = {**RENDERERS[renderer], "GDK_SCALE": scale}
        for _ in range(N_FRAME_RUNS if renderer == "cairo" else 1):
            pair = [time_frames(display, program, env) for program in (PEGWISE, EMPTY_WINDOW)]
            print(f"  {renderer:8}{size:6}", *(
                f"{median(times):6.1f} ms{quantiles(times, n=20)[-1]:6.1f} ms" if times
                else "SKIPPED: no such renderer" for times in pair))


def measure_uploads(display: Display) -> None:
    print("Uploads in ten jumps and undos on the biggest board, glyphs aside")
    env = {**OPENGL, "GSK_DEBUG": "verbose"}
    with prepared(display, PEGWISE, env=env) as app, running(app):
        if "upload-" not in app.log:
            print("  SKIPPED: this GTK does not tell its uploads")
            return
        prepare_to_jump(app)
        before = len(app.log)
        jump_to_and_fro(app, 5)
        log = app.log[before:]
    uploads = re.findall("upload-(?!.* glyph )", log)
    print(f"  {len(uploads)} in {log.count('start of frame')} frames")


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
            turns = read_spans(app, "turn", start) or [Span(0, 1, 1)]
            print(f"  {board:14}{max(turn.cpu for turn in turns):5.1f} ms"
                  f"{max(turn.wall for turn in turns):6.1f} ms")


def main() -> None:
    measures = {"start": measure_start, "idle": measure_idle, "frames": measure_frames,
                "uploads": measure_uploads, "stalls": measure_stalls}
    print(f"Load average: {os.getloadavg()[0]:.1f}")
    with closing(Display(3840, 2160)) as display:
        for name in CHOSEN or measures:
            measures[name](display)


if __name__ == "__main__":
    main()
