# SPDX-License-Identifier: GPL-3.0-or-later
"""The same round of pages and dialogs, over and over, must leave no widget and few bytes."""

import sys
import time

from harness import main
from harness.heap import read_heap
from monkey import HEIGHT, PAGES_AND_DIALOGS, WIDTH, MonkeyTest, encode_run

MIDDLE = WIDTH // 2, HEIGHT // 2
BESIDE_A_DIALOG = 20, HEIGHT - 100

N_WARMING_ROUNDS = 2
N_ROUNDS = 2

# A lost dialog or page has a hundred widgets or more. Caches move the bytes by up to 2 MB.
ALLOWED_WIDGETS = 40
ALLOWED_KB = 4000


def go_round(monkey):
    """Leaves each place under a held mouse button, in the two languages and layouts in turn."""
    app, hands = monkey.app, monkey.hands
    places = [*((f"win.{name}",) for name in PAGES_AND_DIALOGS), ("win.level", "jump"),
              ("win.open-text", encode_run(18)), ("win.chapter", "first-jumps")]
    for width, point in (WIDTH, MIDDLE), (2 * WIDTH, BESIDE_A_DIALOG):
        for place in places:
            app.activate(*place)
            app.wait_until_idle()
            hands.move(point)
            hands.hold()
            app.wait_until_idle()
            app.activate("win.board", "triangle-15")
            hands.release()
        app.activate("app.switch-language")
        app.activate("win.preferences")
        time.sleep(0.1)
        monkey.set_width(width)


class Memory(MonkeyTest):
    def measure_after(self, monkey, n_rounds):
        for _ in range(n_rounds):
            go_round(monkey)
        return monkey.measure_at_rest(lambda: read_heap(monkey.app))

    def test_rounds_leave_nothing_behind(self):
        monkey = self.start_monkey(1)
        before = self.measure_after(monkey, N_WARMING_ROUNDS)
        after = self.measure_after(monkey, N_ROUNDS)
        print(f"{after.n_widgets - before.n_widgets:+} widgets, "
              f"{after.kb - before.kb:+} kB", file=sys.stderr)
        self.assertGreater(min(before.kb, before.n_widgets), 1000, "The probe sees nothing")
        self.assertLess(after.n_widgets - before.n_widgets, ALLOWED_WIDGETS)
        self.assertLess(after.kb - before.kb, ALLOWED_KB)


if __name__ == "__main__":
    main()
