# SPDX-License-Identifier: GPL-3.0-or-later
"""The review of a lost game."""

import re

from harness import DEAD_END, GuiTest, main

CROSS = "english:.../.x./..xxx../...x.../...x.../.../..."
CROSS_LOST = "d3-b3 d4-d6"


class Review(GuiTest):
    def test_it_asks_judges_each_try_and_goes_on_with_the_right_one(self):
        app = self.start(size=(360, 600))
        app.activate("win.board", CROSS)
        app.play(CROSS_LOST)
        app.result.review.click()
        app.find("Jump 2 lost the game")
        app.review.find_better.click()

        app.play("d4-d6", app.click_hole)
        app.find("That falls short too")
        app.wait_for_text("the marked pegs can never jump or be jumped")
        app.click_hole("a4")
        app.find("Your turn")
        app.play("d5-d3", app.key_hole)
        app.find("Yes, that works!")

        app.review.play_from_here.click()
        app.find(re.compile("^4 pegs · .*assisted$"))
        app.wait_for_pegs({"d2", "b3", "d3", "e3"})

    def test_it_tells_when_asked_and_ends_with_a_chapter(self):
        app = self.start(settings={"hole-names": "true"})
        app.activate("win.board", CROSS)
        app.play(CROSS_LOST)
        app.review.open()
        app.find("All was well until d4→d6. Can you find a better jump?")
        app.review.show_me.press()
        app.find("Try d5→d3")
        app.activate("win.hole-numbers")
        app.find("Try 24→10")
        app.activate("win.hole-numbers")

        app.review.reason.press()
        app.wait_for_text("the pegs in d2, b3, e3, d6 can never jump")
        app.review.mistake.press()
        app.find("Jump 1 of 2")
        app.review.best_ending.press()
        app.wait_for_text("Even perfect play leaves 4 pegs.")
        app.find("Jump 2 of 2")
        app.activate("win.hole-numbers")
        app.wait_for_text("The pegs in holes 5, 8, 11, 29 are left over.")

        app.review.practise.press()
        app.chapter.wait_until_shown()
        app.find("Stragglers", "label")

    def test_the_keyboard_scrubs_through_it(self):
        app = self.start()
        app.play(DEAD_END)
        app.review.open()
        app.review.find_better.find()
        for key, shown in (("Home", 0), ("Right", 1), ("End", 6), ("Left", 5)):
            app.key(key)
            app.find(f"Jump {shown} of 6")
            self.assertEqual(len(app.read_pegs()), 32 - shown)


if __name__ == "__main__":
    main()
