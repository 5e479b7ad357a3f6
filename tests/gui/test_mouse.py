# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing with real clicks and drags."""

from harness import BERGHOLT, GuiTest, main
from harness.tools import run_tool


class Clicks(GuiTest):
    def test_bergholts_solution_is_a_perfect_finish(self):
        app = self.start(animations=True)
        app.play(BERGHOLT, app.click_hole)
        app.find("Perfect Finish!")
        app.wait_for_text("18 moves")
        self.assertEqual(app.read_pegs(), {"d4"})

        app.game.new_game.click()
        app.find("32 pegs · finish in the centre")
        app.wait_until_gone("Perfect Finish!")

    def test_selecting(self):
        app = self.start()
        app.click_hole("d2")
        app.wait_for_cell("d2", "selected")
        app.wait_for_cell("d4", "the selected peg can land here")

        app.click_hole("b4")
        app.wait_for_cell("b4", "selected")
        app.wait_for_cell("d2", "d2, peg, can jump to d4")

        app.click_hole("b4")
        app.wait_for_cell("b4", "b4, peg, can jump to d4")
        self.assertNotIn("can land", app.cell("d4").name)

    def test_a_holes_whole_cell_takes_the_click(self):
        app = self.start()
        reach = app.cell("d2").read_box()[2] // 2 - 3
        for hole, dx, dy in (("d2", -1, -1), ("b4", 1, -1), ("f4", -1, 1), ("d6", 1, 1)):
            x, y = app.locate_hole(hole)
            app.click_at((x + dx * reach, y + dy * reach))
            app.wait_for_cell(hole, "selected")


class Pixels(GuiTest):
    def test_play_leaves_nothing_stale_on_the_board(self):
        """Only what changes is repainted, and that must come to the same as painting it all."""
        app = self.start(animations=True, settings={"overlay": "'colours'"})
        app.play("d6-d4 f5-d5", app.click_hole)
        app.activate("win.hole-names")
        app.activate("win.hint")
        app.wait_for_text("leads to a perfect finish")
        app.play("e7-e5", app.click_hole)
        app.click_hole("e4")
        app.wait_for_cell("e4", "selected")
        played, fresh = app.home / "played.png", app.home / "fresh.png"
        app.screenshot(played)

        app.puzzles.open()
        app.screenshot(fresh)
        app.activate("win.page", "classic")
        app.wait_for_cell("e4", "selected")
        app.screenshot(fresh)
        x, y, width, height = app.find("Board", "table").read_box()
        self.assertGreater(min(width, height), 500)
        # The edges of text may be rounded one step apart.
        most = run_tool("convert", played, fresh, "-alpha", "off", "-compose", "difference",
                        "-composite", "-crop", f"{width}x{height}+{x}+{y}", "+repage", "-separate",
                        "-append", "-format", "%[fx:round(255*maxima)]", "info:")
        self.assertLessEqual(int(most), 1)


class Drags(GuiTest):
    def setUp(self):
        self.app = self.start(animations=True)
        self.start_pegs = self.app.read_pegs()

    def carry(self, start, end):
        self.app.carry(self.app.locate_hole(start), self.app.locate_hole(end))
        self.app.wait_for_cell(start, "selected")

    def test_a_drop_snaps_to_the_nearest_lit_hole(self):
        app = self.app
        (x, y), (next_x, _) = app.locate_hole("d4"), app.locate_hole("e4")
        app.drag(app.locate_hole("d2"), (x + (next_x - x) * 7 // 10, y))
        app.wait_for_pegs(self.start_pegs ^ {"d2", "d3", "d4"})

    def test_every_way_to_cancel_puts_the_peg_back(self):
        app = self.app
        ways = {
            "a drop elsewhere": lambda: self.display.xdotool("mousemove", *app.locate_hole("g3")),
            "a drop outside the window": lambda: self.display.xdotool("mousemove", 1000, 900),
            "a right click": lambda: self.display.xdotool("click", 3),
            "Escape": lambda: app.key("Escape"),
        }
        for way, cancel in ways.items():
            with self.subTest(way):
                self.carry("d2", "d4")
                cancel()
                app.drop()
                app.wait_for_cell("d2", "d2, peg, can jump to d4")

                app.play("d6-d4", app.click_hole)
                self.assertEqual(app.read_pegs(), self.start_pegs ^ {"d6", "d5", "d4"})
                app.activate("win.undo")

    def test_a_drag_does_not_outlive_its_board(self):
        app = self.app
        for action in (("win.new-game",), ("win.page", "daily")):
            with self.subTest(action):
                self.carry("d2", "d4")
                app.activate(*action)
                app.wait_until_idle()
                app.drop()
                app.wait_until_idle()
                app.activate("win.page", "classic")
                app.play("d6-d4", app.click_hole)
                self.assertEqual(app.read_pegs(), self.start_pegs ^ {"d6", "d5", "d4"})
                app.activate("win.undo")

    def test_a_drag_goes_on_through_a_switch_of_language(self):
        app = self.app
        self.carry("d2", "d4")
        app.activate("app.language", "tr")
        app.game.new_game.in_language("tr").find()
        app.drop()
        app.wait_for_pegs(self.start_pegs ^ {"d2", "d3", "d4"})


if __name__ == "__main__":
    main()
