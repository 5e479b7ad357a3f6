# SPDX-License-Identifier: GPL-3.0-or-later
"""What the window says of patterns and of new shapes."""

import re

from harness import GuiTest, main

PATTERN = "square:xxxx/xxxx/x.xx/xxx=c1,a2,c2,b3,c3,d3,a4"
ALL_BUT_THE_LAST = "b1-b3 d2-b2 a2-c2 d1-b1 a1-c1 a4-a2"


class Patterns(GuiTest):
    def test_a_miss_is_scored_and_reviewed(self):
        app = self.start()
        app.activate("win.board", PATTERN)
        app.wait_for_text("14 pegs · make the pattern of 7")
        app.activate("win.hint")
        app.wait_for_text("It leads to the pattern.")

        app.play(f"{ALL_BUT_THE_LAST} b4-b2")
        app.wait_for_text("4 Holes Off the Pattern")
        app.activate("win.review")
        app.wait_for_text("Jump 7 lost the game")

    def test_what_cannot_be_done_is_said(self):
        app = self.start()
        app.activate("win.board", "english=d2,b4,d4,f4,d6")
        app.wait_for_text("the pattern cannot be made")
        app.activate("win.board", "square:xx.x.=a1")
        app.wait_for_text("The target cannot be reached from this start")
        app.activate("win.overlay", "colours")
        app.activate("win.board", "diamond-13")
        app.wait_for_text("Three colours do not work with diagonal jumps")
        self.assertEqual(app.cell("c3").name, "c3, empty")
        app.activate("win.open-text", "square:" + "/".join(["xxxxxxx."] * 8))
        app.wait_for_text("A board can have at most 63 holes.")

    def test_the_boards_page_remixes_a_shape(self):
        app = self.start()
        app.boards.open()
        app.boards.diagonal_shape.choose()
        title = app.find(re.compile(r"^\d+-Hole Shape$"), "button").name
        self.assertEqual(len(app.read_pegs()) + 1, int(title.split("-")[0]))


if __name__ == "__main__":
    main()
