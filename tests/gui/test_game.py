# SPDX-License-Identifier: GPL-3.0-or-later
"""Undo, the way back from a new game, the picker and the challenges."""

import random
import re
import time

from harness import DEAD_END, OVERWRITE_FREED_MEMORY, GuiTest, cli, main


class Undo(GuiTest):
    def test_the_eleventh_is_refused(self):
        app = self.start()
        for left in range(10, 0, -1):
            app.play("d2-d4")
            app.game.undo(left).click()
            app.wait_for_cell("d4", "d4, empty")

        app.play("d2-d4")
        self.assertFalse(app.game.undo(0).is_sensitive())
        app.key("ctrl+z")
        app.play("f3-d3", app.key_hole)
        app.wait_for_text("30 pegs")

    def test_it_leads_back_from_the_result_card(self):
        app = self.start()
        app.play(DEAD_END)
        app.find("26 Pegs Left")
        app.result.review.find()
        self.assertFalse(app.game.hint.is_sensitive())
        app.game.undo(10).click()
        app.game.undo(9).find()
        app.wait_for_text("27 pegs")
        app.result.review.assert_absent()

    def test_a_second_tap_on_a_phone_undoes_again(self):
        app = self.start(size=(360, 600))
        app.play(DEAD_END)
        app.result.review.find()
        spot = app.game.undo(10).locate()
        app.click_at(spot)
        app.game.undo(9).locate()
        app.click_at(spot)
        app.game.undo(8).find()


class Restore(GuiTest):
    def test_the_toast_brings_back_the_game_with_its_history(self):
        app = self.start()
        app.play("d2-d4 f3-d3")
        app.activate("win.undo")
        pegs = app.read_pegs()

        for replace in (app.game.new_game.click, lambda: app.activate("win.board", "french")):
            replace()
            app.game.undo(10).find()
            app.toast.restore.click()
            app.game.undo(9).find()
            app.toast.restore.wait_until_gone()
            self.assertEqual(app.read_pegs(), pegs)
            self.assertTrue(app.is_enabled("win.redo"))

    def test_the_toast_makes_way_and_the_menu_keeps_the_game(self):
        app = self.start()
        self.assertFalse(app.is_enabled("win.restore"))
        app.play("d2-d4 f3-d3")
        pegs = app.read_pegs()

        for go_on in (lambda: app.activate("win.hint"), lambda: app.play("d6-d4")):
            app.activate("win.new-game")
            app.toast.restore.find()
            go_on()
            app.wait_until_idle()
            app.toast.restore.assert_absent()
            app.activate("win.restore")
            app.wait_for_pegs(pegs)

    def test_a_list_cannot_reset_the_game_behind_it(self):
        app = self.start()
        app.journey.open()
        self.assertFalse(app.is_enabled("win.new-game"))

    def test_a_toast_can_be_replaced_while_it_slides_in(self):
        app = self.start(animations=True, env=OVERWRITE_FREED_MEMORY)
        for _ in range(3):
            app.play("d2-d4")
            app.activate("win.new-game")
            app.activate("app.switch-language")
        english, turkish = app.toast.restore, app.toast.restore.in_language("tr")
        app.wait(lambda: len(english.find_all() + turkish.find_all()) == 1,
                 "the earlier toasts to go")
        turkish.press()
        turkish.wait_until_gone()
        app.wait_for_cell("d3", "d3, boş")

    def test_a_flurry_of_toasts_does_no_harm(self):
        app = self.start(animations=True, env=OVERWRITE_FREED_MEMORY)
        app.play("d2-d4")
        app.activate("win.new-game")
        app.play("d6-d4")
        chance = random.Random(2)
        for _ in range(60):
            app.activate(*chance.choice([("win.restore",), ("win.hint",), ("win.board", "?")]))
            time.sleep(chance.choice([0, 0.02, 0.1, 0.2, 0.35]))
        app.wait_for_text("31 pegs")

    def test_a_puzzle_that_cannot_be_read_is_named_and_changes_nothing(self):
        app = self.start()
        app.play("d2-d4")
        app.activate("win.board", "<b>nonsense")
        app.wait_for_text("Cannot open “<b>nonsense”.")
        app.wait_for_text("31 pegs")


class Picker(GuiTest):
    def open_board(self, name):
        app = self.start()
        app.game.title("English Board").click()
        app.boards.wait_until_shown()
        app.boards.board(name).click()
        app.find("Tap any hole to start from it")
        return app

    def test_any_start_and_a_target(self):
        app = self.open_board("English")
        app.click_hole("c1")
        app.wait_for_cell("c1", "c1, empty")
        app.wait_for_text("any of the 4 starred holes")
        finishes = {hole for hole, name in app.read_cells().items()
                    if re.search("possible finish|target", name)}
        self.assertEqual(finishes, {"c1", "c4", "f4", "c7"})

        app.start_chooser.target_hole.click()
        app.click_hole("f4")
        app.wait_for_text("The target has a ring.")
        app.wait_for_cell("f4", "target")
        app.start_chooser.play.click()
        app.find("32 pegs · finish on the star")
        app.start_chooser.target_hole.wait_until_gone()
        app.activate("win.hole-names")
        app.find("32 pegs · finish in f4")
        app.wait_for_cell("c1", "c1, empty")

    def test_the_board_outlives_a_resize(self):
        app = self.open_board("English")
        app.resize(360, 600)
        app.press_hole("c1")
        app.wait_for_cell("c1", "c1, empty")

    def test_it_never_sets_an_impossible_goal(self):
        app = self.open_board("French")
        app.click_hole("d4")
        app.wait_for_text("one peg is impossible: 2 pegs is the best")
        app.start_chooser.play.click()
        app.find("36 pegs · 2 is the best possible")


class Challenges(GuiTest):
    def test_a_solved_one_is_ticked(self):
        app = self.start()
        app.pack.open()
        app.find("0 of 6 done")
        app.pack.challenge("Cross", "not done").press()
        app.wait_until_gone("0 of 6 done")
        app.find("Challenge · par 5")

        (answer,) = cli("solve", "english:.../.x./..xxx../...x.../...x.../.../...",
                        "--finish", "d4", "--shortest")
        app.play(answer["solution"])
        app.find("Perfect Finish!")

        app.restart()
        app.pack.open()
        app.find("1 of 6 done · 1 crown")
        app.pack.challenge("Cross", "crown, par 5").find()

    def test_the_solution_goes_by_moves(self):
        app = self.start()
        app.pack.open()
        app.pack.challenge("Plus", "not done").press()
        app.find("Challenge · par 6")
        app.game.show_solution.choose()
        app.find("6 moves · par 6")
        app.find("Jump 1 of 8 · move 1 · 9 pegs")
        for jump in range(2, 9):
            app.solution.next.press()
            app.wait_for_text(f"Jump {jump} of 8")
        app.find("Jump 8 of 8 · move 6 · 2 pegs")


if __name__ == "__main__":
    main()
