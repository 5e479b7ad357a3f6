# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes the pictures of docs/screenshots, or contact sheets of every screen to review."""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from harness import BERGHOLT, App, Display, MissingTool, Session, build_locale, cli, jumps
from harness.tools import NO_DIAGNOSTICS, run_tool
from tour import DAY, SIZES, get_daily, open_friends_run, tour

PUBLISHED = Path(__file__).parents[2] / "docs" / "screenshots"

LOOKS: dict[str, dict[str, Any]] = {
    "light": {},
    "dark": {"style": "dark"},
    "high-contrast": {"env": {"ADW_DEBUG_HIGH_CONTRAST": "1"}},
    "large-text": {"font_size": 22},
    "right-to-left": {"locale": "he_IL.UTF-8"},
}
DEFAULT_SIZE = 960, 660
PHONE = 360, 660
REVIEW_SIZES = {**SIZES, "default": DEFAULT_SIZE, "4k": (3840, 2160)}

# The pictures on a sheet are shrunk to this width.
WIDEST_PICTURE = 800
SHEET_WIDTH = 2700


@contextmanager
def running(display: Display, size: tuple[int, int] = DEFAULT_SIZE, style: str = "light",
            **options: Any) -> Iterator[App]:
    settings = {"style": f"'{style}'", "invite-to-journey": "false", "invite-to-pops": "false"}
    with closing(Session(display)) as session:
        app = App(session, size=size, clock=f"{DAY} 12:00:00", settings=settings, **options)
        app.env.update(NO_DIAGNOSTICS)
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
        for date in "2026-03-12", "2026-03-13", "2026-03-14", DAY:
            app.quit()
            app.set_clock(f"{date} 12:00:00")
            app.start()
            app.activate("win.today")
            app.play(cli("daily", date, "--solutions")[0]["solution"], app.click_hole)
            app.result.share.find()
        publish(app, "daily")
    with running(display, PHONE) as app:
        for level in cli("levels", "journey")[:14]:
            app.level.enter(level["level"])
            app.play(level["solution"])
        app.journey.open()
        publish(app, "journey")
        app.level.enter("cross-top")
        app.click_hole("d4")  # An empty one: this only hides the keyboard's cursor.
        publish(app, "level")
    with running(display) as app:
        app.activate("win.theme", "solo-test")
        app.activate("win.board", "think-and-jump@c3")
        play_and_lift(app, "a3-c3 d5-b3 a2-c4 b5-d5 d5-b3", 4)
        publish(app, "think-and-jump")
    with running(display, style="dark") as app:
        open_friends_run(app)
        app.run.start_race()
        app.focus()
        play_and_lift(app, get_daily()["solution"], 1)
        app.wait_for_text("left, 1 move")
        publish(app, "race")


def take_sheets(size: str, look: str, languages: list[str], screens: list[str] | None,
                folder: Path) -> None:
    """Keeps each picture too, in a folder beside its sheet."""
    width, height = REVIEW_SIZES[size]
    pictures: dict[Path, list[Path]] = {}
    wanted = {(screen, language) for screen in screens or [] for language in languages}
    with (closing(Display(max(width, 1000) + 100, max(height, 1000) + 100)) as display,
          running(display, (width, height), **LOOKS[look]) as app):
        for screen, language in tour(app, languages):
            if screens is None or screen in screens:
                path = folder / f"{size}-{look}-{language}" / f"{screen}.png"
                path.parent.mkdir(parents=True, exist_ok=True)
                app.screenshot(path)
                pictures.setdefault(path.parent, []).append(path)
                wanted.discard((screen, language))
                if screens and not wanted:
                    break
    if wanted:
        sys.exit(f"screenshots: the tour has no screen called {min(wanted)[0]}")

    font = run_tool("fc-match", "--format", "%{file}", "Cantarell")
    shown_width = min(width, WIDEST_PICTURE)
    for variant, paths in pictures.items():
        sheet = variant.with_suffix(".png")
        run_tool("montage", "-font", font, "-label", "%t", *paths,
                 "-tile", f"{SHEET_WIDTH // shown_width}x",
                 "-geometry", f"{shown_width}x{height * shown_width // width}>+8+8",
                 "-background", "#999", "-depth", 8, sheet)
        print(sheet, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build-aux/screenshots", description=__doc__)
    parser.add_argument("--review", type=Path, metavar="FOLDER", help="write contact sheets there")
    parser.add_argument("--size", choices=REVIEW_SIZES, nargs="+", default=list(SIZES))
    parser.add_argument("--look", choices=LOOKS, nargs="+", default=["light", "dark"])
    parser.add_argument("--language", choices=["en", "tr"], nargs="+", default=["en", "tr"])
    parser.add_argument("--screen", nargs="+", help="only these screens of tests/gui/tour.py")
    options = parser.parse_args()

    if options.review is None:
        with closing(Display()) as display:
            take_published(display)
        return
    for size in options.size:
        for look in options.look:
            take_sheets(size, look, options.language, options.screen, options.review)


if __name__ == "__main__":
    try:
        main()
    except MissingTool as error:
        sys.exit(f"screenshots: {error}")
