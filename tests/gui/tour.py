# SPDX-License-Identifier: GPL-3.0-or-later
"""A walk through every screen, for an app whose clock stands at DAY."""

import re
from collections.abc import Callable, Iterator, Sequence

from harness import DEAD_END, App, cli

DAY = "2026-03-15"
SIZES = {"narrow": (360, 600), "low": (640, 360), "large": (1600, 1000)}

# On every other screen all controls are in view at once, but for those in a list or a grid.
MAY_SCROLL = {"menu", "challenges", "archive", "statistics", "my-puzzles", "new-puzzle",
              "preferences", "shortcuts", "about", "help", "in-progress", "boards", "leaderboard",
              "races"}


def get_daily() -> dict[str, str]:
    return cli("daily", DAY, "--solutions")[0]


def encode_daily(moves: str) -> str:
    daily = get_daily()
    return cli("encode", daily["puzzle"], "--daily", daily["number"], stdin=moves)[0]["code"]


def open_friends_run(app: App) -> None:
    app.activate("win.open-text", f"Friend: {encode_daily(get_daily()['solution'])}")


def tour(app: App, languages: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Visits every screen, and gives its name and a language while it is in view in that one."""
    spoken = "en"

    def speak(language: str) -> None:
        nonlocal spoken
        if language != spoken:
            app.activate("app.language", language)
            spoken = language

    def show(screen: str, enter: Callable[[], object] = lambda: None,
             leave: Callable[[], object] = lambda: None) -> Iterator[tuple[str, str]]:
        """What a switch of language would close is entered and left in each."""
        for language in languages:
            speak(language)
            enter()
            yield screen, language
            leave()
        speak("en")

    def open_menu() -> None:
        app.focus()
        app.key("F10")
        app.header.about.in_language(spoken).find()

    def close_menu() -> None:
        app.key("Escape")
        app.header.about.in_language(spoken).wait_until_gone()

    def replace_game() -> None:
        app.activate("win.board", "english")
        app.play("d2-d4")
        app.activate("win.board", "think-and-jump")
        app.toast.restore.in_language(spoken).find()

    def ask_for_hint() -> None:
        app.activate("win.hint")
        app.find(re.compile(r"\b[a-z]\d\b.*\b[a-z]\d\b"), "label")

    def choose_board() -> None:
        app.activate(app.boards.action)
        app.boards.board("Wiegleb").in_language(spoken).press()
        app.start_chooser.sign.in_language(spoken).find()

    yield from show("classic")
    yield from show("menu", open_menu, close_menu)
    app.play(DEAD_END)
    app.result.review.find()
    yield from show("result")
    for screen, page in ("review", app.review), ("lesson", app.lesson), ("editor", app.editor):
        page.open()
        yield from show(screen)
        page.leave()

    yield from show("toast", replace_game)
    app.activate("win.overlay", "resource")
    yield from show("hint", ask_for_hint)
    app.activate("win.overlay", "none")
    app.activate("win.page", "daily")
    yield from show("daily")
    app.play(get_daily()["solution"])
    app.result.share.find()
    yield from show("daily-result")

    app.activate("win.day", "2026-03-10")
    app.play(cli("daily", "2026-03-10", "--solutions")[0]["solution"].split()[0])
    app.activate("win.resume", "french")
    app.play("d1-d3")

    for screen, page in {
        "preferences": app.preferences, "shortcuts": app.shortcuts, "about": app.about,
        "help": app.help, "challenges": app.challenges, "archive": app.archive,
        "statistics": app.statistics, "my-puzzles": app.my_puzzles, "new-puzzle": app.new_puzzle,
        "in-progress": app.in_progress, "boards": app.boards,
    }.items():
        page.open()
        yield from show(screen)
    yield from show("start-chooser", choose_board)

    open_friends_run(app)
    app.run.wait_until_shown()
    yield from show("run")
    app.run.start_race()
    yield from show("race")

    moves = get_daily()["solution"].split()
    app.activate("win.open-text", "\n".join(
        f"{name}: {encode_daily(' '.join(moves[:n]))}" for n, name in ((1, "One"), (2, "Two"))))
    app.leaderboard.wait_until_shown()
    yield from show("leaderboard")
    app.races.open()
    yield from show("races")
