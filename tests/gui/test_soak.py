# SPDX-License-Identifier: GPL-3.0-or-later
"""Seeded random use of the real window: no warning, no crash and no growth in memory.

Nothing waits for an animation or a search, and the mouse button stays down across other actions,
so the language, the page and the board change in the middle of all three. The seed fixes the
choices but not the timing. PEGWISE_SOAK=20000 runs the whole soak, and PEGWISE_SEED another one.
"""

import os
import random
import re
import sys
import time
from collections import deque

from harness import BERGHOLT, GuiTest, cli, main
from harness.bus import BusError
from harness.tools import NO_DIAGNOSTICS

N_ACTIONS = int(os.environ.get("PEGWISE_SOAK", "400"))
SEED = int(os.environ.get("PEGWISE_SEED", "1"))

WIDTH, HEIGHT = 400, 620
HEADER_HEIGHT = 60

# A button that is pressed by key or through AT-SPI acts a quarter of a second later.
PRESS_SECONDS = 0.5

# Caches of fonts and icons fill during the first half.
LEAST_ACTIONS_TO_JUDGE_MEMORY = 5000
ALLOWED_GROWTH_MB = 8

# Give the solver's freed tables back, lest they count as growth, and overwrite other freed memory,
# so that a use of it shows even inside a library.
MALLOC_OPTIONS = {"MALLOC_MMAP_THRESHOLD_": "131072", "MALLOC_PERTURB_": "165"}

# Two leaks come and go with the timing, and their reports name no caller to suppress: GLib's table
# of 2,048 quarks when that grows, and one unidentified instance of 88 bytes. Any other fails.
KNOWN_LEAKS = re.compile(r": ((16384|88) byte\(s\) leaked in 1|16472 byte\(s\) leaked in 2) alloc")
REPORTS_ONLY = {"LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "") + ":exitcode=0"}

# GTK miscounts presses when a held button outlives its widget or a menu's grab.
# libadwaita draws too early if the window crosses a breakpoint while a page slides.
TOOLKITS_OWN_FAULTS = re.compile(
    "Broken accounting of active state|snapshot AdwGizmo .* without a current allocation")

# libadwaita 1.2 can miss a weak reference as it takes the tabs apart, so this passes only then.
FAULT_ON_QUITTING = re.compile(".*g_object_weak_unref: couldn't find weak ref.*")

SMALL_HOP_PUZZLE = "hop-star:./..../21./..../."
KEYS = ["Left", "Right", "Up", "Down", "space", "space", "Return", "Escape", "Tab"]
GAME_ACTIONS = ["undo", "undo", "redo", "hint", "hint", "rewind", "practice", "hole-names", "back"]
VIEW_ACTIONS = ["new-game", "restore", "review", "show-solution", "next-level", "today", "remix",
                "editor", "leaderboards", "race-best", "resume-race", "copy-run", "paste-runs",
                "next-challenge", "endless", "skip-puzzle", "missed-day", "copy-notation",
                "copy-numbers", "copy-diagram", "yesterday", "learn", "friends", "sign-run"]
PAGES_AND_DIALOGS = ["about", "archive", "challenges", "choose-board", "games-in-progress",
                     "journey", "new-puzzle", "preferences", "puzzles", "shortcuts", "statistics",
                     "solve-my-board"]
JUMP = re.compile(r"^(\w+), .*?\b([a-z]\d+)\b")


class Monkey:
    def __init__(self, app):
        self.app = app
        self.random = random.Random(SEED)
        self.boards = [board["board"] for board in cli("boards")]
        self.levels = cli("levels", "journey")
        self.trail = deque(maxlen=30)
        self.weights = {
            self.key: 25, self.move: 15, self.hold: 6, self.release: 5, self.click: 8,
            self.jump: 10, self.lift: 3, self.game_action: 12, self.view_action: 4, self.button: 4,
            self.board: 2, self.page: 2, self.language: 1, self.overlay: 1, self.race: 0.5,
            self.dialog: 1, self.day: 1, self.resize: 0.5, self.theme: 0.5, self.style: 0.5,
            self.level: 3, self.chapter: 0.5,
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
        self.app.key(self.pick(KEYS))

    def move(self):
        self.app.display.xdotool("mousemove", *self.point())

    def hold(self):
        self.app.display.xdotool("mousedown", 1)

    def release(self):
        self.app.drop()

    def click(self):
        self.app.click_at(self.point(), self.pick([1, 1, 1, 3]))

    def pick_jump(self):
        cells = {cell.name.split(",")[0]: cell for cell in self.app.find_all(role="cell")}
        found = [match.groups() for cell in cells.values() if (match := JUMP.match(cell.name))]
        return [cells[hole] for hole in self.pick(found) if hole in cells] if found else []

    def jump(self):
        for cell in self.pick_jump():
            cell.press()

    def lift(self):
        for cell in self.pick_jump()[:1]:
            x, y, width, height = cell.read_box()
            self.app.drop()
            self.app.carry((x + width // 2, y + height // 2), self.point())

    def button(self):
        buttons = self.app.find_all(re.compile("^(?!Close$|Kapat$)"), "button")
        if buttons and "sensitive" in (button := self.pick(buttons)).read_states():
            button.press()

    def activate(self, action, target=None):
        self.app.activate(action, target, must_be_enabled=False)

    def game_action(self):
        self.activate(f"win.{self.pick(GAME_ACTIONS)}")

    def view_action(self):
        self.activate(f"win.{self.pick(VIEW_ACTIONS)}")

    def board(self):
        self.activate(self.pick(["win.board", "win.resume"]), self.pick(self.boards))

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

    def overlay(self):
        self.activate("win.overlay", self.pick(["none", "colours", "resource"]))

    def theme(self):
        self.activate("win.theme", self.pick(["wood", "solo-test", "slate", "paper", "unknown"]))

    def style(self):
        self.activate("win.style", self.pick(["system", "light", "dark"]))

    def race(self):
        moves = " ".join(BERGHOLT.split()[:self.pick(range(1, 19))])
        self.activate("win.open-text", cli("encode", "english", stdin=moves)[0]["code"])

    def dialog(self):
        self.activate(f"win.{self.pick(PAGES_AND_DIALOGS)}")

    def resize(self):
        self.app.display.xdotool("windowsize", self.app.window, WIDTH + self.pick(range(600)),
                                 HEIGHT, "windowfocus", self.app.window)

    def measure_at_rest(self):
        """With small boards on the tables, so that the solvers hold nothing. It takes the least of
        a few readings, since a search that was called off may not have ended."""
        self.app.drop()
        time.sleep(PRESS_SECONDS)
        readings = []
        for _ in range(5):
            self.activate("win.board", SMALL_HOP_PUZZLE)
            self.activate("win.board", "triangle-15")
            self.app.wait(lambda: len(self.app.read_cells()) == 15, "a small board")
            readings.append(self.app.read_memory_mb())
        return min(readings)


class Soak(GuiTest):
    def test_an_unknown_action_is_not_swallowed(self):
        monkey = Monkey(self.start())
        monkey.weights = {lambda: monkey.activate("win.renamed"): 1}
        with self.assertRaisesRegex(AssertionError, "There is no action win.renamed"):
            monkey.act()

    def test_random_use(self):
        self.display.claim_window_moves()
        app = self.start(animations=True, settings={"window-width": WIDTH, "window-height": HEIGHT},
                         can_close=False,
                         env={"G_DEBUG": "", **NO_DIAGNOSTICS, **MALLOC_OPTIONS, **REPORTS_ONLY})
        for action in GAME_ACTIONS + VIEW_ACTIONS + PAGES_AND_DIALOGS + ["theme", "style"]:
            app.is_enabled(f"win.{action}")  # Fails on one that is gone, whatever the seed picks.
        monkey = Monkey(app)
        memory = []
        try:
            for quarter in range(1, 5):
                for _ in range(N_ACTIONS // 4):
                    monkey.act()
                memory.append(monkey.measure_at_rest())
                print(f"{quarter * N_ACTIONS // 4} actions: {memory[-1]:.1f} MB", file=sys.stderr)
        except AssertionError:
            print(f"Seed {SEED} ended with:", *monkey.trail, sep="\n  ", file=sys.stderr)
            raise

        in_play = app.log
        app.quit()
        log = in_play + FAULT_ON_QUITTING.sub("", app.log[len(in_play):])
        self.assertEqual([line for line in log.splitlines()
                          if re.search("WARNING|CRITICAL", line)
                          and not TOOLKITS_OWN_FAULTS.search(line)], [])
        self.assertEqual([line for line in log.splitlines()
                          if re.search("SUMMARY|runtime error", line)
                          and not KNOWN_LEAKS.search(line)], [], log)
        if N_ACTIONS >= LEAST_ACTIONS_TO_JUDGE_MEMORY:
            self.assertLess(memory[3] - memory[1], ALLOWED_GROWTH_MB)


if __name__ == "__main__":
    main()
