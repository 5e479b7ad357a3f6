# SPDX-License-Identifier: GPL-3.0-or-later
"""Endless deals a puzzle, and says how the level moves."""

from harness import GuiTest, main


class Endless(GuiTest):
    def test_a_win_climbs_and_a_skip_falls(self):
        app = self.start()
        app.puzzles.open()
        app.wait_for_text("Level 1 · A fresh puzzle at your level")
        app.puzzles.endless.press()
        app.play(app.endless.read_solution())
        app.wait_for_text("up two levels, to 3.")

        app.result.next.press()
        app.wait_for_text("Level 3")
        app.play(app.endless.read_solution()[:5])
        app.endless.skip_at_a_cost.press()
        app.wait_for_text("Level 2")
        pegs = app.read_pegs()

        app.puzzles.open()
        app.wait_for_text("Level 2 · Your puzzle is waiting")
        app.puzzles.endless.press()
        app.endless.wait_until_shown()
        self.assertEqual(app.read_pegs(), pegs)


if __name__ == "__main__":
    main()
