# SPDX-License-Identifier: GPL-3.0-or-later
"""A walk through every screen, for an app whose clock stands at DAY."""

import re
from collections.abc import Iterator

from harness import DEAD_END, App, cli

DAY = "2026-03-15"
DIALOGS = ["challenges", "archive", "statistics", "puzzles", "preferences", "shortcuts", "about",
           "games-in-progress", "choose-board"]


def get_daily() -> dict[str, str]:
    return cli("daily", DAY, "--solutions")[0]


def encode_daily(moves: str) -> str:
    daily = get_daily()
    return cli("encode", daily["puzzle"], "--daily", daily["number"], stdin=moves)[0]["code"]


def open_friends_run(app: App) -> None:
    app.activate("win.open-text", f"Friend: {encode_daily(get_daily()['solution'])}")


def tour(app: App, language: str) -> Iterator[str]:
    """Visits every screen, and gives its name while it is in view."""
    def wait_for_turn_of(action: str) -> None:
        before = app.outline()
        app.activate(action)
        app.wait(lambda: app.outline() != before, f"the effect of {action}")

    app.activate("app.language", language)
    yield "classic"
    app.key("F10")
    yield "menu"
    app.key("Escape")
    app.play(DEAD_END)
    yield "result"
    for view in ("review", "lesson", "editor"):
        wait_for_turn_of(f"win.{view}")
        yield view
        app.activate("win.back")

    app.activate("win.board", "think-and-jump")
    yield "toast"
    app.activate("win.overlay", "resource")
    app.activate("win.hint")
    yield "hint"
    app.activate("win.overlay", "none")
    app.activate("win.page", "daily")
    yield "daily"
    app.play(get_daily()["solution"])
    yield "daily-result"

    app.activate("win.day", "2026-03-10")
    app.play(cli("daily", "2026-03-10", "--solutions")[0]["solution"].split()[0])
    app.activate("win.resume", "french")
    app.play("d1-d3")

    for dialog in DIALOGS:
        wait_for_turn_of(f"win.{dialog}")
        yield dialog
    app.press("Wiegleb")
    app.wait(lambda: len(app.read_cells()) == 45, "the board to start on")
    yield "start-chooser"

    open_friends_run(app)
    app.find(role="text")
    yield "run-card"
    app.activate("app.language", "en")
    app.press("Race This Run")
    app.wait_until_gone("Race This Run")
    app.activate("app.language", language)
    yield "race"

    moves = get_daily()["solution"].split()
    app.activate("win.open-text", "\n".join(
        f"{name}: {encode_daily(' '.join(moves[:n]))}" for n, name in ((1, "One"), (2, "Two"))))
    app.find(re.compile("Two"))
    yield "leaderboard"
    wait_for_turn_of("win.leaderboards")
    yield "leaderboards"
