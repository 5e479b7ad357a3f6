# SPDX-License-Identifier: GPL-3.0-or-later
"""The same round of pages and dialogs, over and over, must leave no widget and few bytes."""

import time
from itertools import pairwise

from harness import main
from harness.accessibility import read_gtk_version
from harness.heap import read_heap
from monkey import HEIGHT, PAGES_AND_DIALOGS, WIDTH, MonkeyTest, encode_run

MIDDLE = WIDTH // 2, HEIGHT // 2
BESIDE_A_DIALOG = 20, HEIGHT - 100

N_ROUNDS = 4

# A dialog that is lost in each round comes to 300 widgets or more.
ALLOWED_WIDGETS = 150
ALLOWED_KB_A_ROUND = 1000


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
    def test_rounds_leave_nothing_behind(self):
        monkey = self.start_monkey(1)
        heaps = []
        for _ in range(N_ROUNDS):
            go_round(monkey)
            heaps.append(monkey.measure_at_rest(lambda: read_heap(monkey.app)))
            print(f"{heaps[-1].n_widgets} widgets, {heaps[-1].kb} kB")

        self.assertGreater(min(heaps[0].kb, heaps[0].n_widgets), 1000, "The probe sees nothing")
        # The first two rounds make the pages that are kept.
        self.assertLess(heaps[-1].n_widgets - heaps[1].n_widgets, ALLOWED_WIDGETS)
        window = monkey.app.find(role="window")
        if read_gtk_version(window.bus, window.address) == (4, 18):
            self.skipTest("only widgets were judged: GTK 4.18 leaks what is drawn in software")
        # A cache grows in some rounds, and a leak in each.
        self.assertLess(min(after.kb - before.kb for before, after in pairwise(heaps)),
                        ALLOWED_KB_A_ROUND)


if __name__ == "__main__":
    main()
