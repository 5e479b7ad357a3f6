# SPDX-License-Identifier: GPL-3.0-or-later
"""Solve My Board, following a solution and Learn This, by mouse and keyboard."""

import re
import sys
import time
from pathlib import Path

from harness import BERGHOLT, GuiTest, Listener, cli, main
from harness.accessibility import press_all
from harness.facts import LOST_PEGS
from harness.window import SECONDS_BETWEEN_CLICKS

CROSS = "english:.../.x./..xxx../...x.../...x.../.../...=d4"


class Following(GuiTest):
    def test_it_opens_paused_steps_plays_and_leaves_the_game_alone(self):
        app = self.start()
        app.play("d2-d4")
        pegs = app.read_pegs()
        app.solution.open()
        app.find("18 moves · par 18 · takes over after jump 1")
        app.find("Jump 2 of 31 · move 2 · 31 pegs")
        app.solution.play.find()

        app.focus()
        for step, number in ((lambda: app.key("space"), 3), (lambda: app.key("Right"), 4),
                             (lambda: app.key("Left"), 3), (lambda: app.click_hole("a3"), 4),
                             (lambda: app.key("space"), 5), (app.solution.previous.click, 4)):
            step()
            app.find(re.compile(f"^Jump {number} of 31 · move \\d · {33 - number} pegs$"))

        app.solution.fast.choose()
        app.wait(lambda: app.get_state("win.solution-pace") == "fast", "the pace")
        app.solution.play.click()
        app.wait_for_text("Jump 6 of 31")
        app.solution.pause.click()
        app.solution.play.find()
        app.key("End")
        app.wait_for_pegs({"d4"})
        app.solution.solved.find()

        app.solution.back.click()
        app.find(re.compile("pegs · .* · assisted$"))
        self.assertEqual(app.read_pegs(), pegs)

    def test_a_pasted_one_is_followed_by_numbers_and_keeps_the_screen_awake(self):
        app = self.prepare(settings={"hole-numbers": "true"},
                           env={"GDK_DEBUG": "gl-disable,portals"})
        held = app.session.folder / "held"
        held.touch()
        app.session.spawn(sys.executable, Path(__file__).with_name("inhibit_portal.py"), held)
        app.session.bus.wait_for_name("org.freedesktop.portal.Desktop")
        app.start()

        app.activate("win.open-text", BERGHOLT)
        app.review.follow.press()
        app.find("Jump from 29 over 24 to 17")
        app.wait(lambda: held.read_text() == "flags 8: Following a solution", "a wakeful screen")
        app.solution.leave()
        app.wait(lambda: held.read_text() == "", "the screen to be let sleep")


class Learning(GuiTest):
    def test_hints_keep_to_a_pasted_line_and_are_spoken(self):
        app = self.prepare()
        listener = Listener(app.session.accessibility_bus)
        app.start()
        app.activate("win.open-text", BERGHOLT)
        app.review.learn.press()
        app.drill.skip.choose()
        app.drill.whole.find()
        app.play("d6-d4")

        app.focus()
        for key, words in (("ctrl+i", "Where does the peg in hole f5 jump?"),
                           ("ctrl+h", "Jump from f5 over e5 to d5")):
            app.key(key)
            app.wait(lambda: any(words in text for text in listener.take_speech()), words)
        app.wait_for_text("Follow the arrow.")

    def test_a_won_game_is_kept_in_my_puzzles(self):
        app = self.start()
        app.activate("win.board", CROSS)
        self.assertFalse(app.is_enabled("win.learn"))
        solution = cli("solve", CROSS, "--shortest")[0]["solution"]
        app.play(solution)
        app.drill.open()
        app.play(solution)
        app.drill.go_on.find()
        time.sleep(SECONDS_BETWEEN_CLICKS)
        app.key_hole("d4")
        app.find(app.drill.cues[1])

        app.restart()
        app.my_puzzles.open()
        row = app.my_puzzles.puzzle("Cross", "6 pegs · 5 moves, Whole line")
        app.my_puzzles.remove("Cross").press()
        app.my_puzzles.empty.find()
        app.toast.undo("“Cross” removed")
        row.press()
        app.find(app.drill.cues[1])

    def test_a_double_click_on_the_last_hole_skips_nothing(self):
        app = self.start(patient=True)
        app.activate("win.open-text", "triangle-15:./x./x../..../..... a3-a1")
        app.review.learn.press()
        app.drill.wait_until_shown()
        app.play("a3-a1", app.click_hole)
        app.click_hole("a1")
        app.wait_until_idle()
        app.find("Well done")


class MyBoard(GuiTest):
    def test_a_position_that_can_be_won_opens_its_solution(self):
        app = self.start()
        app.real_board.begin("Triangle 15")
        app.real_board.fill.click()
        app.wait_for_text("Tap the empty holes")
        self.assertFalse(app.real_board.way.is_sensitive())
        app.key_hole("a1")
        app.real_board.way.press()
        app.wait_for_text("Jump 1 of 13")
        app.solution.leave()
        app.find("You can win from here")

    def test_a_lost_one_has_its_best_ending_and_emptying_can_be_undone(self):
        app = self.start()
        app.real_board.begin("English")
        app.real_board.enter(LOST_PEGS)
        app.real_board.empty.press()
        app.wait_for_pegs(set())
        app.toast.undo("Board emptied")
        app.wait_for_pegs(LOST_PEGS)

        app.real_board.way.press()
        left = re.search(r"leaves (\d) pegs", app.wait_for_text("Even perfect play"))[1]
        app.real_board.best_ending.press()
        app.wait_for_text(f"ends with {left} pegs")
        app.find("Ending", "label")
        app.focus()
        app.key("End")
        app.find("That is the end")
        self.assertEqual(len(app.read_pegs()), int(left))

    def test_a_press_that_acts_after_the_page_is_left_must_still_apply(self):
        app = self.start()
        app.real_board.begin("English")
        app.real_board.enter(LOST_PEGS)
        press_all(app.session.accessibility_bus,
                  [app.real_board.empty.find(), app.real_board.way.find()])
        app.activate("win.page", "classic")
        app.find("Board emptied")
        app.wait_for_cell("d2", "can jump to")

    def test_without_a_rescue_it_asks_to_check_the_pegs(self):
        app = self.start()
        app.real_board.begin("French")
        app.real_board.enter(app.read_pegs() ^ {"d3", "d4"})
        app.real_board.way.press()
        app.wait_for_text("Taking jumps back cannot help. Please check the pegs.")
        self.assertFalse(app.real_board.rescue.is_sensitive())


if __name__ == "__main__":
    main()
