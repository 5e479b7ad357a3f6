# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints and Practice."""

import re

from harness import BERGHOLT, GuiTest, main

HINT = re.compile(r"Jump from (\w+) to (\w+)\. ([^.]*)\.")
HOLE_NAMES = {"hole-names": "true"}
LOST = "d2-d4 d5-d3 b4-d4 d3-d5"


def follow_hints(app):
    """Returns what each hint promised."""
    promises = []
    while app.is_enabled("win.hint"):
        app.activate("win.hint")
        start, end, promise = HINT.search(app.find(HINT, "label").name).groups()
        promises.append(promise)
        app.play(f"{start}-{end}")
    return promises


class Hints(GuiTest):
    def test_they_lead_to_the_perfect_finish_that_they_promise(self):
        app = self.start(settings=HOLE_NAMES)
        app.play(BERGHOLT)
        app.find(re.compile("crown"), "image")
        app.activate("win.new-game")
        self.assertEqual(follow_hints(app), ["It leads to a perfect finish"] * 31)
        app.find("Perfect Finish!")
        app.wait_for_text("assisted")
        app.assert_absent(re.compile("crown"), "image")

    def test_the_first_tells_its_cost_and_the_board_points(self):
        app = self.start()
        hint = "Clear the outlined pegs. The ringed peg helps, and ends where it began."
        app.game.hint.click()
        app.find(f"{hint} A game with a hint earns no crown, the award for the fewest moves.")
        app.activate("win.new-game")
        app.game.hint.click()
        app.find(hint)
        app.game.hint.click()
        app.find("Follow the arrow. It leads to a perfect finish.")

    def test_a_package_is_named_and_stays_until_it_is_cleared(self):
        app = self.start(settings=HOLE_NAMES)
        app.key("ctrl+i")
        app.wait_for_text("Clear the pegs in d3, e3, f3. The peg in d2 helps")
        app.wait_for_cell("e3", "in the package")
        app.wait_for_cell("d2", "helper")
        app.play("d2-d4")
        app.find("Go on until d3, e3, f3 are empty, and a peg is back in d2.")
        app.play("f3-d3 d4-d2")
        app.wait_for_text("Tap or drag a peg")

        app.activate("win.board", "triangle-15")
        app.activate("win.nudge")
        peg = re.compile(r"Move the peg in (\w+)\.")
        app.wait_for_cell(peg.search(app.find(peg, "label").name)[1], "ringed")

    def test_one_in_view_changes_to_numbers(self):
        app = self.start(settings=HOLE_NAMES)
        app.activate("win.nudge")
        app.wait_for_text("Clear the pegs in d3, e3, f3. The peg in d2 helps")
        app.activate("win.hole-numbers")
        app.wait_for_text("Clear the pegs in 10, 11, 12. The peg in 5 helps")
        app.activate("win.hint")
        app.wait_for_text("Jump from 5 to 17.")

    def test_a_loss_is_explained_on_the_board(self):
        app = self.start()
        app.activate("win.board", "english:.../.x./..xxx../...x.../...x.../.../...=d4")
        app.play("d4-d6")
        app.game.hint.click()
        app.wait_for_text("This game is lost. Whatever you play, the marked peg")
        app.wait_for_cell("d6", "marked")

    def test_they_clear_a_daily_in_the_moves_that_they_promise(self):
        app = self.start(clock="2027-03-01 12:00:00", settings={"page": "'daily'", **HOLE_NAMES})
        self.assertEqual([re.search(r"\d", promise)[0] for promise in follow_hints(app)],
                         list("4321"))
        app.find("Cleared!")
        app.find("3 stars", "image")

    def test_an_unknown_outcome_is_thought_about_and_gets_an_unproven_line(self):
        app = self.start()
        app.activate("win.board",
                     "wiegleb:xxx/xxx/xxx/xxxxxxxxx/xx.xxx..x/xxxx.xxxx/x.x/xxx/xxx=any")
        app.activate("win.hint")
        app.wait_for_text("unknown. Follow the arrow. It is the best line found, and unproven. "
                          "Thinking for up to 30 seconds more…")

    def test_a_lost_game_is_called_lost_and_can_be_rewound(self):
        app = self.start()
        app.play(LOST)
        app.game.hint.click()
        app.wait_for_text("This game is lost.")
        app.game.rewind.click()
        app.game.rewind.wait_until_gone()
        self.assertGreater(len(app.read_pegs()), 28)
        app.activate("win.hint")
        app.find(re.compile("leads to a (perfect finish|win)"))


class Practice(GuiTest):
    def test_it_tells_winning_from_losing_and_undoes_without_limit(self):
        app = self.start()
        app.activate("win.practice")
        app.find("32 pegs · still winnable")
        app.game.undo(None).find()
        app.press_hole("d6")
        app.wait_for_cell("d4", "winning jump")
        app.press_hole("d6")

        app.play(LOST)
        app.find("28 pegs · no longer winnable")
        app.press_hole("f4")
        app.wait_for_cell("d4", "losing jump")

        for _ in range(11):
            app.activate("win.undo")
            app.activate("win.redo")
        app.game.undo(None).find()


if __name__ == "__main__":
    main()
