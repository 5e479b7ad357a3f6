# SPDX-License-Identifier: GPL-3.0-or-later
"""A player at a real board, with a phone: by touch, at 360 px and in both languages."""

import re

from harness import GuiTest, Session, cli, jumps, main
from harness.facts import LOST_PEGS, translate
from harness.tools import NO_DIAGNOSTICS
from harness.touchscreen import TouchApp
from tour import SIZES

HOLE = re.compile(r"\b[a-g][1-7]\b")
DRAG = ("c7", "d7", "e7")


class English(GuiTest):
    language = "en"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        session = Session(cls.display)
        cls.addClassCleanup(session.close)
        cls.app = TouchApp(session, SIZES["narrow"], env=NO_DIAGNOSTICS)
        cls.addClassCleanup(cls.app.quit)
        cls.app.start()
        cls.app.activate("app.language", cls.language)

    def tap(self, control):
        control.in_language(self.language).click()

    def see(self, message):
        self.app.find(translate(message, self.language))

    def read_holes(self, message):
        """Those in the sentence that is in view, whatever stands for its placeholders."""
        pattern = re.escape(translate(message, self.language)).replace("\\$", "")
        pattern = re.compile(re.sub(r"%\d?s", "[a-g1-7, ]+", pattern))
        return HOLE.findall(pattern.search(self.app.find(pattern).name)[0])

    def tap_tile(self, title):
        self.app.puzzles.tile(translate(title, self.language), ".").click()

    def test_a_lost_position_is_rescued_and_followed_to_one_peg(self):
        app = self.app
        app.activate("win.page", "puzzles")
        self.tap_tile("Solve My Board")
        self.see(app.real_boards.sign.name)
        self.tap_tile("English")
        self.tap(app.real_board.empty)
        app.wait_for_pegs(set())

        app.screen.down(app.locate_hole(DRAG[0]))
        app.wait_for_pegs({DRAG[0]})
        app.screen.move(app.locate_hole(DRAG[-1]))
        app.screen.up()
        app.wait_for_pegs(set(DRAG))
        for hole in LOST_PEGS - set(DRAG):
            app.click_hole(hole)
        app.wait_for_pegs(LOST_PEGS)

        self.tap(app.real_board.way)
        self.see(app.real_board.lost.name)
        self.tap(app.real_board.rescue)
        self.see(app.real_board.rescued.name)

        # From here on, the pegs on the table are moved only as the sentences say.
        table = set(LOST_PEGS)
        taken = set(self.read_holes("Take the pegs out of holes %s."))
        put = set(self.read_holes("Put pegs in holes %s."))
        self.assertTrue(taken <= table and not put & table)
        table ^= taken | put
        self.assertEqual(len(table), 15)

        self.tap(app.real_board.way)
        self.see(app.solution.menu.name)
        while len(table) > 1:
            app.wait_for_pegs(table)
            start, over, end = self.read_holes("Jump from %s over %s to %s")
            self.assertEqual({start, over, end} & table, {start, over})
            table ^= {start, over, end}
            if len(table) % 2:
                self.tap(app.solution.next)
            else:
                app.click_hole("d4")
        self.see(app.solution.solved.name)
        self.assertEqual(table, {"d4"})

    def play(self, line):
        self.app.play(" ".join(map("-".join, line)), self.app.click_hole)

    def slip(self, right):
        self.play({("a3", "a1"), ("c3", "a1")} - {right})
        self.see("Follow the arrow.")
        self.see(self.app.drill.slip.name)

    def test_a_solution_is_learnt_through_every_stage(self):
        app = self.app
        solution = cli("solve", "triangle-15")[0]["solution"]
        line = jumps(solution)
        app.activate("win.open-text", f"triangle-15 {solution}")
        self.tap(app.review.learn)

        first = 0
        while first < len(line):
            for cue in app.drill.cues:
                self.see(cue)
                counter = app.find(re.compile(r"^\D*\d\D+\d\D*$"), "label").name
                end = first + max(map(int, re.findall(r"\d", counter)))
                if first == 0 and cue == app.drill.cues[1]:
                    self.slip(line[0])
                self.play(line[first:end])
                self.tap(app.drill.go_on)
            first = end

        self.see(app.drill.whole.name)
        self.tap(app.drill.hint)
        self.play(line)
        self.tap(app.drill.try_again)
        self.see(app.drill.whole.name)
        self.play(line)
        self.see(app.drill.learnt.name)

        app.activate("win.puzzles")
        app.find(re.compile(f", {translate('Learnt', self.language)}, "), "list item")


class Turkish(English):
    language = "tr"


if __name__ == "__main__":
    main()
