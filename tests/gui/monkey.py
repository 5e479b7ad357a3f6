# SPDX-License-Identifier: GPL-3.0-or-later
"""A player who acts at random, and waits for nothing."""

import functools
import os
import random
import re
import time
from collections import deque

from harness import BERGHOLT, GuiTest, cli
from harness.bus import BusError
from harness.hands import Hands
from harness.tools import NO_DIAGNOSTICS, OVERWRITE_FREED_MEMORY, find_twin

WIDTH, HEIGHT = 400, 620
HEADER_HEIGHT = 60

# A button that is pressed by key or through AT-SPI acts a quarter of a second later.
PRESS_SECONDS = 0.5

# Give the solver's freed tables back, lest they count as growth, and overwrite other freed memory,
# so that a use of it shows even inside a library.
MALLOC_OPTIONS = {"MALLOC_MMAP_THRESHOLD_": "131072", "G_SLICE": "always-malloc",
                  **OVERWRITE_FREED_MEMORY}
REPORTS_ONLY = {"G_DEBUG": "", "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "") + ":exitcode=0"}

SMALL_HOP_PUZZLE = "hop-star:./..../21./..../."
AMBIGUOUS_JUMPS = "4 to 1, 6 to 4, 15 to 6"
KEYS = ["Left", "Right", "Up", "Down", "space", "space", "Return", "Escape", "Tab"]
GAME_ACTIONS = ["undo", "undo", "redo", "hint", "hint", "nudge", "rewind", "practice", "hole-names",
                "hole-numbers", "back"]
VIEW_ACTIONS = ["new-game", "restore", "review", "show-solution", "next-level", "today", "remix",
                "editor", "leaderboards", "race-best", "resume-race", "copy-run", "paste-runs",
                "next-challenge", "endless", "skip-puzzle", "missed-day", "copy-notation",
                "copy-numbers", "copy-diagram", "yesterday", "learn", "friends", "sign-run",
                "readings"]
PAGES_AND_DIALOGS = ["about", "archive", "challenges", "choose-board", "games-in-progress", "help",
                     "journey", "new-puzzle", "preferences", "puzzles", "shortcuts", "statistics",
                     "solve-my-board"]
SETTINGS = {
    "app.language": ["en", "tr", ""],
    "win.overlay": ["none", "colours", "resource"],
    "win.remix-difficulty": ["easy", "medium", "hard"],
    "win.solution-pace": ["slow", "medium", "fast"],
    "win.style": ["system", "light", "dark"],
    "win.theme": ["wood", "solo-test", "slate", "paper", "unknown"],
}
HOLE = "PwBoardCell"
JUMP = re.compile(r"^(\w+), .*?\b([a-z]?\d+)\b")


@functools.cache
def encode_run(n_moves):
    return cli("encode", "english", stdin=" ".join(BERGHOLT.split()[:n_moves]))[0]["code"]


class Monkey:
    def __init__(self, app, hands, seed):
        self.app = app
        self.hands = hands
        self.random = random.Random(seed)
        self.boards = [board["board"] for board in cli("boards")]
        self.levels = cli("levels", "journey")
        self.trail = deque(maxlen=30)
        self.weights = {
            self.key: 25, self.move: 15, self.hold: 6, self.release: 5, self.click: 8,
            self.jump: 10, self.lift: 3, self.game_action: 12, self.view_action: 4, self.button: 4,
            self.board: 2, self.page: 2, self.language: 1, self.setting: 2.5, self.race: 0.5,
            self.dialog: 1, self.day: 1, self.resize: 0.5, self.level: 3, self.chapter: 0.5,
            self.explore: 1, self.menu: 0.5, self.paste: 0.2, self.shape: 0.1,
            self.screen_reader: 0.5,
        }

    def act(self):
        (action,) = self.random.choices(list(self.weights), list(self.weights.values()))
        self.trail.append(action.__name__)
        try:
            action()
        except BusError:
            pass  # A widget went away as it was used, unless the next call fails too.

        try:
            self.app.is_enabled("app.quit")  # A round trip, so that input cannot pile up.
        except BusError as error:
            self.app.check_alive()
            raise AssertionError(f"Pegwise hangs: {error}") from None

    def pick(self, choices):
        choice = self.random.choice(choices)
        self.trail[-1] += f" {choice}"
        return choice

    def point(self):
        return self.pick(range(20, WIDTH - 20)), self.pick(range(HEADER_HEIGHT, HEIGHT - 20))

    def key(self):
        self.hands.key(self.pick(KEYS))

    def move(self):
        self.hands.move(self.point())

    def hold(self):
        self.hands.hold()

    def release(self):
        self.hands.release()

    def click(self):
        self.hands.click(self.point(), self.pick([1, 1, 1, 3]))

    def list_holes(self):
        return [target for target in self.hands.list_targets() if target.kind == HOLE]

    def pick_jump(self):
        cells = {cell.name.split(",")[0]: cell for cell in self.list_holes()}
        found = [match.groups() for cell in cells.values() if (match := JUMP.match(cell.name))]
        return [cells[hole] for hole in self.pick(found) if hole in cells] if found else []

    def jump(self):
        for cell in self.pick_jump():
            self.hands.press(cell)

    def lift(self):
        for cell in self.pick_jump()[:1]:
            self.hands.release()
            self.hands.move(cell.middle)
            self.hands.hold()
            self.move()
            self.move()

    def press_any(self, is_wanted):
        if targets := [target for target in self.hands.list_targets() if is_wanted(target)]:
            self.hands.press(self.pick(targets))

    def button(self):
        self.press_any(lambda target: target.kind != HOLE)

    def explore(self):
        """Some pages lie only behind a tile or a row of another."""
        self.activate(self.pick(["win.leaderboards", "win.friends", "win.choose-board",
                                 "win.challenges", "win.solve-my-board"]))
        self.press_any(lambda target: target.kind == "GtkListItemWidget")

    def menu(self):
        self.press_any(lambda target: target.kind == "GtkMenuButton")

    def screen_reader(self):
        """It reads every widget, which makes GTK put each on the accessibility bus."""
        nodes = self.app.find_all(re.compile("^(?!Close$|Kapat$)"), ("button", "cell"))
        if nodes and "sensitive" in (node := self.pick(nodes)).read_states():
            node.press()

    def activate(self, action, target=None):
        self.app.activate(action, target, must_be_enabled=False)

    def game_action(self):
        self.activate(f"win.{self.pick(GAME_ACTIONS)}")

    def view_action(self):
        self.activate(f"win.{self.pick(VIEW_ACTIONS)}")

    def board(self):
        self.activate(self.pick(["win.board", "win.resume"]), self.pick(self.boards))

    def shape(self):
        self.activate("win.remix-shape", self.pick(["square", "hex", "diagonal"]))

    def level(self):
        self.activate("win.level", self.pick([level["level"] for level in self.levels]))

    def chapter(self):
        self.activate("win.chapter", self.pick([level["chapter"] for level in self.levels]))

    def day(self):
        self.activate("win.day", f"2026-01-{self.pick(range(10, 33))}")

    def page(self):
        self.activate("win.page", self.pick(["classic", "daily", "puzzles"]))

    def language(self):
        self.activate("app.switch-language")

    def setting(self):
        action = self.pick(list(SETTINGS))
        self.activate(action, self.pick(SETTINGS[action]))

    def race(self):
        self.activate("win.open-text",
                      self.pick(["", "Ada: ", "Bo: "]) + encode_run(self.pick(range(1, 19))))

    def paste(self):
        self.activate("win.open-text", self.pick([AMBIGUOUS_JUMPS, BERGHOLT, "no jumps"]))
        self.activate(self.pick(["win.readings", "win.learn"]))

    def dialog(self):
        self.activate(f"win.{self.pick(PAGES_AND_DIALOGS)}")

    def set_width(self, width):
        self.app.display.xdotool("windowsize", self.app.window, width, HEIGHT,
                                 "windowfocus", self.app.window)

    def resize(self):
        self.set_width(WIDTH + self.pick(range(600)))

    def measure_at_rest(self, read):
        """At one size, and with small boards, so that the solvers hold nothing. It takes the least
        of a few readings, since a search or a slide that was called off may not have ended."""
        self.hands.release()
        self.set_width(WIDTH)
        time.sleep(PRESS_SECONDS)
        readings = []
        for _ in range(5):
            time.sleep(0.1)
            self.activate("win.board", SMALL_HOP_PUZZLE)
            self.activate("win.board", "triangle-15")
            self.app.wait(lambda: len(self.list_holes()) == 15, "a small board")
            readings.append(read())
        return min(readings)


class MonkeyTest(GuiTest):
    def start_monkey(self, seed):
        self.display.claim_window_moves()
        app = self.start(
            command=[find_twin("soaked-game")],
            animations=True, can_close=False,
            settings={"window-width": WIDTH, "window-height": HEIGHT},
            env={**NO_DIAGNOSTICS, **MALLOC_OPTIONS, **REPORTS_ONLY})
        return Monkey(app, Hands(app, self.enterContext(self.display.connect())), seed)
