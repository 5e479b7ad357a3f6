# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes the pictures of docs/screenshots, or contact sheets of every screen to review."""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from harness import BERGHOLT, App, Display, MissingTool, Session, build_locale, jumps
from harness.tools import run_tool
from tour import DAY, get_daily, open_friends_run, tour

PUBLISHED = Path(__file__).parents[2] / "docs" / "screenshots"
FRAME = 10  # pixels that GTK's own window frame takes from the size

LOOKS: dict[str, dict[str, Any]] = {
    "light": {},
    "dark": {"style": "dark"},
    "high-contrast": {"env": {"ADW_DEBUG_HIGH_CONTRAST": "1"}},
    "narrow": {"size": (360, 600)},
    "large": {"size": (1600, 1000)},
    "large-text": {"size": (360, 600), "font_size": 14},
    "right-to-left": {"locale": "he_IL.UTF-8"},
}


@contextmanager
def running(display: Display, size: tuple[int, int] = (600, 760), style: str = "light",
            **options: Any) -> Iterator[App]:
    settings = {"window-width": size[0] + FRAME, "window-height": size[1] + FRAME,
                "style": f"'{style}'", "offer-classic-lesson": "false", "offer-hop-lesson": "false"}
    with closing(Session(display)) as session:
        app = App(session, clock=f"{DAY} 12:00:00", settings=settings, **options)
        if "locale" in options:
            build_locale(options["locale"], session.folder)
            app.env["LOCPATH"] = str(session.folder)
        try:
            app.start()
            yield app
        finally:
            app.quit()


def play_and_lift(app: App, moves: str, n_jumps: int) -> None:
    """Plays the first jumps, and picks up the peg for the next."""
    *played, (lifted, _) = jumps(moves)[:n_jumps + 1]
    app.play(" ".join(map("-".join, played)), app.click_hole)
    app.click_hole(lifted)
    app.wait(lambda: re.search("selected|seçili", app.cell(lifted).name), "a lifted peg")


def publish(app: App, name: str) -> None:
    path = PUBLISHED / f"{name}.png"
    app.screenshot(path)
    run_tool("optipng", "-quiet", "-strip", "all", path)
    print(path)


def take_published(display: Display) -> None:
    PUBLISHED.mkdir(exist_ok=True)
    with running(display) as app:
        play_and_lift(app, BERGHOLT, 8)
        publish(app, "classic")
    with running(display, style="dark") as app:
        app.activate("win.board", "think-and-jump@c3")
        play_and_lift(app, "a3-c3 d5-b3 a2-c4 b5-d5 d5-b3", 4)
        publish(app, "think-and-jump")
    with running(display) as app:
        app.activate("win.page", "daily")
        play_and_lift(app, get_daily()["solution"], 0)
        publish(app, "daily")
    with running(display, style="dark") as app:
        open_friends_run(app)
        app.run.start_race()
        app.focus()
        play_and_lift(app, get_daily()["solution"], 1)
        app.wait_for_text("left, 1 move")
        publish(app, "race")


def take_sheet(display: Display, look: str, language: str, folder: Path) -> None:
    with running(display, **LOOKS[look]) as app, TemporaryDirectory() as scratch:
        pictures = []
        for screen in tour(app, language):
            pictures.append(Path(scratch, f"{screen}.png"))
            app.screenshot(pictures[-1])
        sheet = folder / f"{look}-{language}.png"
        font = run_tool("fc-match", "--format", "%{file}", "Cantarell")
        run_tool("montage", "-font", font, "-label", "%t", *pictures, "-tile", "6x",
                 "-geometry", "+8+8", "-background", "#999", sheet)
        print(sheet)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build-aux/screenshots", description=__doc__)
    parser.add_argument("--review", type=Path, metavar="FOLDER", help="write contact sheets there")
    parser.add_argument("--look", choices=LOOKS, action="append", help="only this look's sheets")
    parser.add_argument("--language", choices=["en", "tr"], help="only this language's sheets")
    options = parser.parse_args()

    with closing(Display(1700, 1100)) as display:
        if options.review is None:
            take_published(display)
            return
        options.review.mkdir(parents=True, exist_ok=True)
        for look in options.look or LOOKS:
            for language in [options.language] if options.language else ["en", "tr"]:
                take_sheet(display, look, language, options.review)


if __name__ == "__main__":
    try:
        main()
    except MissingTool as error:
        sys.exit(f"screenshots: {error}")
