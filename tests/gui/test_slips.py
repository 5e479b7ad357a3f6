# SPDX-License-Identifier: GPL-3.0-or-later
"""A click too many, a key held too long or another keyboard costs the player nothing."""

from harness import DEAD_END, GuiTest, main, read_layout
from tour import SIZES

ALMOST_DEAD, LAST_JUMP = DEAD_END.rsplit(" ", 1)


class Clicks(GuiTest):
    def test_undo_keeps_its_place_when_the_game_ends(self):
        for name, size in SIZES.items():
            app = self.start(probed=True, size=size)
            app.play(ALMOST_DEAD)
            before = read_layout(app).find(app.game.any_undo.name, "control")
            app.play(LAST_JUMP)
            app.result.review.find()
            after = read_layout(app).find(app.game.any_undo.name, "control")
            self.assertEqual((after.box, after.visibility), (before.box, "whole"), name)
            app.quit()

    def test_a_double_click_on_the_last_jump_presses_nothing_but_on_undo_undoes_twice(self):
        # It takes large text and a board's last row to bring a button of the card over a hole.
        app = self.start(probed=True, size=(560, 700), font_size=22, patient=True,
                         settings={"invite-to-journey": "false", "one-tap": "true"})
        app.activate("win.board", "wiegleb:.../.../.../........./........./........./.../.x./.x.")
        app.wait_for_pegs({"e8", "e9"})
        hole = read_layout(app).hole("e9")
        drop = int(hole.box[3] / 3)
        x, y = app.locate_hole("e9")
        app.click_at((x, y + drop))
        app.result.harder.find()
        self.assertTrue(read_layout(app).find(app.result.harder.name, "control").covers(
            (hole.middle[0], hole.middle[1] + drop)), "the button is not under the pointer")
        app.click_at((x, y + drop))
        app.key("ctrl+z")
        app.wait_for_pegs({"e8", "e9"})

        app.activate("win.board", "english")
        for peg in "d6", "d3":
            app.press_hole(peg)
            app.wait_for_cell(peg, "empty")
        point = app.game.undo(10).locate()
        app.click_at(point)
        app.game.undo(9).find()
        app.click_at(point)
        app.game.undo(8).find()


class Keys(GuiTest):
    def test_a_held_ctrl_z_spends_one_undo(self):
        app = self.start()
        app.play(ALMOST_DEAD)
        app.walk_to("g4")
        self.display.hold_key("ctrl+z")
        app.walk_to("g4")
        # This shows that held keys do repeat, and that all before it has been handled.
        self.display.hold_key("Left")
        app.wait(lambda: app.read_cursor() == "a4", "the cursor at the far edge")
        self.assertEqual(app.game.any_undo.find().name, app.game.undo(9).name)

    def test_undo_and_redo_work_under_a_russian_layout(self):
        self.addCleanup(self.display.set_keyboard_layouts, "us")
        app = self.start()
        app.play("d6-d4")
        app.key("Up")  # The server gives a keyboard its layout on first use.
        self.display.set_keyboard_layouts("ru", "us")
        control, shift, z = 37, 50, 52  # By place, or xdotool would switch to the Latin layout.
        app.key(f"{control}+{z}")
        app.wait_for_cell("d4", "empty")
        app.key(f"{control}+{shift}+{z}")
        app.wait_for_cell("d4", "peg")

        app.editor.open()
        app.editor.name.click()
        app.key(str(z), "Return")
        app.editor.fill.press()
        app.editor.keep.press()
        app.my_puzzles.open()
        app.my_puzzles.puzzle("я").find()

    def test_the_keypad_chooses_a_colour_and_the_editors_undo_outlives_a_restart(self):
        app = self.start()
        app.editor.open()
        painted = {}
        for hole, key in ("a1", "2"), ("b1", "3"), ("c5", "KP_2"), ("d5", "KP_3"):
            app.key(key)
            app.key_hole(hole)
            app.wait_for_cell(hole, "peg")
            painted[key] = app.cell(hole).name.split(", ")[1]
        self.assertNotEqual(painted["2"], painted["3"])
        self.assertEqual((painted["KP_2"], painted["KP_3"]), (painted["2"], painted["3"]))

        app.restart()
        app.editor.open()
        app.wait_for_pegs({"a1", "b1", "c5", "d5"})
        app.key("ctrl+z", "ctrl+z")
        app.wait_for_pegs({"a1", "b1"})


if __name__ == "__main__":
    main()
