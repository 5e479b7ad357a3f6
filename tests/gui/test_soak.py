# SPDX-License-Identifier: GPL-3.0-or-later
"""Seeded random use of the real window: no warning, no crash and nothing left behind.

Nothing waits for an animation or a search, and the mouse button stays down across other actions,
so the language, the page and the board change in the middle of all three. The seed fixes the
choices but not the timing. PEGWISE_SOAK=20000 runs the whole soak, and PEGWISE_SEED another one.
"""

import os
import re
import sys

from harness import main
from harness.heap import read_heap
from monkey import GAME_ACTIONS, PAGES_AND_DIALOGS, SETTINGS, VIEW_ACTIONS, MonkeyTest

N_ACTIONS = int(os.environ.get("PEGWISE_SOAK", "600"))
SEED = int(os.environ.get("PEGWISE_SEED", "1"))

# Caches and lists fill during the first half. test_memory.py judges bytes in a short run.
LEAST_ACTIONS_TO_JUDGE_BYTES = 20000
ALLOWED_GROWTH_MB = 8

DIALOG_TYPES = re.compile(r"Adw(About)?(Window|Dialog)|AdwPreferencesPage|PwHelpReader|Pw.*Form")
PAGE_TYPES = re.compile(r"Pw.*Page")
MOST_PAGES = {"PwPlayPage": 3}  # Classic, Daily and the guest's place

# Two leaks come and go with the timing, and their reports name no caller to suppress: GLib's table
# of 2,048 quarks when that grows, and one unidentified instance of 88 bytes. Any other fails.
KNOWN_LEAKS = re.compile(r": ((16384|88) byte\(s\) leaked in 1|16472 byte\(s\) leaked in 2) alloc")

# docs/soak.md explains each.
TOOLKITS_OWN_FAULTS = re.compile(
    "Broken accounting of active state|snapshot AdwGizmo .* without a current allocation"
    "|Page with the tag '.*' is already in navigation stack")

# GTK 4.8 can miss a weak reference as it takes the tabs apart, and then read what it has freed.
FAULT_ON_QUITTING = re.compile(".*g_object_weak_unref: couldn't find weak ref.*")


def read_resident_mb(app):
    read_heap(app)  # It hands free pages back.
    return app.read_memory_mb()


def find_leftovers(app):
    return {kind: count for kind, count in read_heap(app).objects.items()
            if DIALOG_TYPES.fullmatch(kind) and count > 0
            or PAGE_TYPES.fullmatch(kind) and count > MOST_PAGES.get(kind, 1)}


class Soak(MonkeyTest):
    def test_an_unknown_action_is_not_swallowed(self):
        monkey = self.start_monkey(SEED)
        monkey.weights = {lambda: monkey.activate("win.renamed"): 1}
        with self.assertRaisesRegex(AssertionError, "There is no action win.renamed"):
            monkey.act()

    def test_a_dialog_that_lives_is_found(self):
        monkey = self.start_monkey(SEED)
        monkey.activate("win.help")
        self.assertEqual(find_leftovers(monkey.app).get("PwHelpReader"), 1)

    def test_random_use(self):
        monkey = self.start_monkey(SEED)
        app = monkey.app
        for action in [*SETTINGS, *(f"win.{name}" for name in
                                    GAME_ACTIONS + VIEW_ACTIONS + PAGES_AND_DIALOGS)]:
            app.is_enabled(action)  # Fails on one that is gone, whatever the seed picks.
        memory = []
        try:
            for quarter in range(1, 5):
                for _ in range(N_ACTIONS // 4):
                    monkey.act()
                memory.append(monkey.measure_at_rest(lambda: read_resident_mb(app)))
                print(f"{quarter * N_ACTIONS // 4} actions: {memory[-1]:.1f} MB", file=sys.stderr)
        except AssertionError:
            print(f"Seed {SEED} ended with:", *monkey.trail, sep="\n  ", file=sys.stderr)
            raise

        leftovers = find_leftovers(app)
        in_play = app.log
        try:
            app.quit()
        except AssertionError:
            if not FAULT_ON_QUITTING.search(app.log[len(in_play):]):
                raise
        log = in_play + FAULT_ON_QUITTING.sub("", app.log[len(in_play):])
        self.assertEqual([line for line in log.splitlines()
                          if re.search("WARNING|CRITICAL", line)
                          and not TOOLKITS_OWN_FAULTS.search(line)], [])
        self.assertEqual([line for line in log.splitlines()
                          if re.search("SUMMARY|runtime error", line)
                          and not KNOWN_LEAKS.search(line)], [], log)
        self.assertEqual(leftovers, {})
        if N_ACTIONS >= LEAST_ACTIONS_TO_JUDGE_BYTES:
            self.assertLess(memory[3] - memory[1], ALLOWED_GROWTH_MB)


if __name__ == "__main__":
    main()
