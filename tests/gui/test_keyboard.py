# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing by keyboard alone, and every shortcut."""

import re

from harness import DEAD_END, GuiTest, cli, main
from harness.tools import NO_DIAGNOSTICS


class Cursor(GuiTest):
    def test_it_reaches_every_hole_of_every_board(self):
        app = self.start()
        for board in cli("boards"):
            with self.subTest(board["board"]):
                app.activate("win.board", board["board"])
                holes = app.read_cells()
                self.assertEqual(len(holes), int(board["holes"]))
                for hole in holes:
                    app.walk_to(hole)

    def test_enter_selects_and_jumps_and_escape_puts_down(self):
        app = self.start()
        app.walk_to("d2")
        app.key("Return")
        app.wait_for_cell("d2", "selected")
        app.key("Escape")
        app.wait_for_cell("d2", "d2, peg, can jump to d4")
        app.key("KP_Enter", "Down", "Down", "Return")
        app.wait_for_cell("d3", "d3, empty")

    def test_a_whole_game_and_the_next(self):
        app = self.start()
        app.play(DEAD_END, app.key_hole)
        app.find("26 Pegs Left")
        app.key("Tab")
        app.result.review.wait_for_focus()
        app.key(*["Tab"] * 4)
        app.game.new_game.wait_for_focus()
        app.key("space")
        app.wait_for_text("32 pegs")
        app.play("d2-d4", app.key_hole)


class Shortcuts(GuiTest):
    def test_of_the_game(self):
        app = self.start()
        app.play("d2-d4")
        for redo in ("ctrl+shift+z", "ctrl+y"):
            app.key("ctrl+z")
            app.wait_for_cell("d4", "d4, empty")
            app.key(redo)
            app.wait_for_cell("d4", "d4, peg")

        app.key("ctrl+h")
        app.wait_for_text("leads to a perfect finish")
        app.key("ctrl+n")
        app.wait_for_text("32 pegs")

    def test_of_the_review(self):
        app = self.start()
        app.play(DEAD_END)
        app.key("ctrl+r")
        app.review.wait_until_shown()
        app.key("Escape")
        app.find("26 Pegs Left")

    def test_of_the_pages_and_the_language(self):
        app = self.start()
        app.key("alt+2")
        app.find(re.compile(r"^Daily \d+ · "))
        app.key("alt+3")
        app.puzzles.wait_until_shown()
        app.key("alt+1")
        app.game.title("English Board").find()
        app.key("ctrl+l")
        app.game.new_game.in_language("tr").find()
        app.key("ctrl+l")
        app.game.new_game.find()

    def test_arrows_that_come_before_a_page_is_laid_out(self):
        app = self.start()
        app.key("ctrl+b", *["Up", "Down"] * 30)
        app.boards.wait_until_shown()

    def test_of_the_dialogs(self):
        app = self.start(env=NO_DIAGNOSTICS)
        for keys, page, close in (("ctrl+b", app.boards, "Escape"),
                                  ("ctrl+comma", app.preferences, "ctrl+w"),
                                  ("ctrl+question", app.shortcuts, "Escape")):
            with self.subTest(keys):
                app.key(keys)
                page.wait_until_shown()
                app.focus()
                app.key(close)
                page.wait_until_gone()
                app.focus()
        app.play("d2-d4", app.key_hole)
        app.key("F10")
        app.header.about.find()
        # GTK 4.8 can log a critical if the program ends within a tooltip's delay of opening a menu.
        app.key("Escape")
        app.header.about.wait_until_gone()

    def test_of_sharing(self):
        app = self.start()
        app.play(DEAD_END)
        app.key("ctrl+c")
        app.wait(lambda: "`" in self.display.get_clipboard(), "a code on the clipboard")
        app.key("ctrl+v")
        app.run.race.find()

    def test_that_end_the_program(self):
        app = self.prepare()
        for keys in ("ctrl+w", "ctrl+q"):
            with self.subTest(keys):
                app.start()
                app.key(keys)
                app.wait_for_exit()


if __name__ == "__main__":
    main()
