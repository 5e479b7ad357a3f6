# SPDX-License-Identifier: GPL-3.0-or-later
"""Solutions and positions from elsewhere, and Copy As."""

import re

from harness import GuiTest, cli, main
from harness.texts import copy, open_text
from harness.tools import READS_SELECTIONS

NUMBERS = "4-1 6-4 15-6 7-2 12-5 14-12 11-13 3-10 13-6 10-3 1-6 2-9 6-13"
CROSS = "english:.../.x./..xxx../...x.../...x.../.../..."


class Reading(GuiTest):
    def test_what_was_inferred_is_told_and_can_be_changed(self):
        app = self.start()
        open_text(app, f"How I won\n\n{NUMBERS}\n\nEnjoy!")
        app.wait_for_text("Read as Triangle 15, holes numbered from 1")
        app.wait_for_text("No jump lost the game")
        app.find("Jump 0 of 13")
        self.assertEqual(len(app.read_cells()), 15)

        app.toast.change_reading.press()
        app.readings.reading("Triangle 21").click()
        app.wait(lambda: len(app.read_cells()) == 21, "the other board")

        app.activate(app.readings.action)
        app.readings.reading("Triangle 15").find()

    def test_a_spelt_puzzle_needs_no_word(self):
        app = self.start()
        open_text(app, "d2-d4")
        app.find(re.compile("^Read as"))
        open_text(app, "# english@d4\nd2-d4 f3-d3")
        app.find("Jump 0 of 2")
        app.assert_absent(re.compile("^Read as"))

    def test_a_diagram_opens_for_play_on_any_shape(self):
        app = self.start()
        open_text(app, "Stuck here:\nX X O X\nO O O O\n  O O")
        app.wait_for_text("Read as 10-Hole Shape, with X for a peg")
        app.wait_for_pegs({"a1", "b1", "d1"})
        app.play("a1-c1")
        app.wait_for_pegs({"c1", "d1"})

    def test_untold_symbols_are_asked_about(self):
        app = self.start()
        open_text(app, "AAB\nBBA\nBAA\nBBB")
        app.readings.wait_until_shown()
        app.readings.reading("12-Hole Shape", "5 pegs · with A for a peg").click()
        app.wait_for_pegs({"a1", "b1", "c2", "b3", "c3"})

    def test_peg_hop_jumps_are_tried_on_todays_board(self):
        app = self.start(clock="2026-12-25 12:00:00")
        jumps = cli("daily", "2026-12-25", "--solutions")[0]["solution"]
        open_text(app, jumps)
        app.find(f"Jump 0 of {len(jumps.split())}")
        open_text(app, cli("daily", "2026-12-20", "--solutions")[0]["solution"])
        app.wait_for_text("is not possible. ")


class Copying(GuiTest):
    def test_numbers_and_diagrams_are_pasted_back(self):
        app = self.start(env=READS_SELECTIONS)
        app.activate("win.board", CROSS)
        app.play("d3-b3 d5-d3")
        app.wait_for_pegs({"d2", "b3", "d3", "e3"})
        numbers = copy(app, "win.copy-numbers")
        diagram = copy(app, "win.copy-diagram")
        self.assertEqual(numbers.splitlines()[-1], "10-8, 24-10")
        self.assertIn(" 3  . x . x x . .", diagram)

        app.activate("win.board", "triangle-15")
        open_text(app, numbers)
        app.find("Jump 0 of 2")
        open_text(app, diagram)
        app.game.wait_until_shown()
        app.wait_for_pegs({"d2", "b3", "d3", "e3"})


if __name__ == "__main__":
    main()
