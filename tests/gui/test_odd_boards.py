# SPDX-License-Identifier: GPL-3.0-or-later
"""The board's input on shapes with diagonals, gaps and islands."""

from harness import GuiTest, main


class OddBoards(GuiTest):
    def test_diagonal_jumps_by_click_drag_and_keys(self):
        app = self.start()
        app.activate("win.board", "diagonal:x---x/-x-x/--./-x-x/.---.=a5,e5")
        app.wait_for_cell("a5", "a5, empty, in the pattern")
        start = app.read_pegs()

        for jump in (lambda: app.play("a1-c3", app.click_hole),
                     lambda: app.drag(app.locate_hole("a1"), app.locate_hole("c3")),
                     lambda: app.play("a1-c3", app.key_hole)):
            jump()
            app.wait_for_pegs(start ^ {"a1", "b2", "c3"})
            app.activate("win.undo")
            app.wait_for_pegs(start)

    def test_the_cursor_crosses_gaps_and_empty_rows(self):
        app = self.start()
        app.activate("win.board", "square:xx.---x///-x----x")
        app.wait_for_cell("g4", "g4, peg")
        app.click_hole("c1")
        for key, hole in (("Right", "g1"), ("Down", "g4"), ("Left", "b4"), ("Up", "b1")):
            app.key(key)
            app.wait(lambda: app.read_cursor() == hole, f"the cursor in {hole}")


if __name__ == "__main__":
    main()
