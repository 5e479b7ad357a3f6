# SPDX-License-Identifier: GPL-3.0-or-later
"""Both lessons, played through."""

from harness import GuiTest, main


class Lessons(GuiTest):
    def play_through(self, app, steps):
        for number, (moves, praise) in enumerate(steps, 1):
            app.find(f"Step {number} of 3")
            app.play(moves, app.click_hole)
            app.wait_for_text(praise)
            (app.lesson.next if number < 3 else app.lesson.start_playing).click()
        app.game.new_game.find()
        app.game.lesson_offer.assert_absent()

    def test_the_classic_one_is_offered_once(self):
        app = self.start()
        app.game.lesson_offer.click()
        self.play_through(app, [("b4-d4", "leaves the board"), ("c4-c2-e2", "One peg wins"),
                                ("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4", "all there is to it")])
        app.restart()
        app.wait_for_text("32 pegs")
        app.game.lesson_offer.assert_absent()

    def test_peg_hops_is_offered_on_the_first_visit(self):
        app = self.start()
        app.play("d2-d4")
        app.game.lesson_offer.wait_until_gone()
        app.header.daily.click()
        app.game.lesson_offer.click()
        self.play_through(app, [("b3-d3", "leaves the board"), ("a3-c3", "Three in a line pop"),
                                ("a3-c3", "earn its crown")])

    def test_a_wrong_try_can_be_made_again(self):
        app = self.start()
        app.lesson.open()
        app.lesson.next.click()
        app.find("Step 2 of 3")
        app.play("c3-c5")
        app.wait_for_text("Not quite.")
        app.lesson.try_again.click()
        app.wait_for_pegs({"d2", "c3", "c4"})


if __name__ == "__main__":
    main()
