# SPDX-License-Identifier: GPL-3.0-or-later
"""Every puzzle keeps its game: the actions, the picker, the archive and a second instance."""

import re

from harness import DEAD_END, GuiTest, cli, main

NOON = "2027-03-10 12:00:00"


def solve_day(date):
    return cli("daily", date, "--solutions")[0]["solution"].split()


class Actions(GuiTest):
    def test_resume_keeps_and_board_discards(self):
        app = self.start()
        app.play("d2-d4 f3-d3")
        app.activate("win.undo")
        for board in "french", "triangle-15":
            app.activate("win.resume", board)
        app.restart()
        app.activate("win.resume", "english")
        app.wait_for_text("31 pegs")
        app.game.undo(9).find()

        app.activate("win.board", "english")
        app.wait_for_text("32 pegs")
        app.restart()
        app.activate("win.restore")
        app.game.undo(9).find()

    def test_what_cannot_be_opened_is_named(self):
        app = self.start(clock=NOON)
        for action, text, cause in [
            ("win.day", "10.3.2027", "Write the year, the month and the day"),
            ("win.day", "2027-02-29", "The calendar has no such day."),
            ("win.day", "2025-12-31", "The first daily board"),
            ("win.day", "2027-03-11", "not open yet"),
            ("win.resume", "english=a1", "The board has no such hole."),
            ("win.board", "hop-star:./..../.../..../.", "No peg can jump"),
        ]:
            app.activate(action, text)
            app.wait_for_text(cause)
        app.wait_for_text("32 pegs")

    def test_a_hint_costs_todays_crown_after_a_new_game_too(self):
        app = self.start(clock=NOON, settings={"page": "'daily'"})
        app.activate("win.hint")
        app.wait_for_text("can be cleared in")
        app.activate("win.new-game")
        app.wait_until_gone(re.compile("can be cleared in"))
        app.find(re.compile("^0 moves · .* · assisted$"))
        app.play(" ".join(solve_day("2027-03-10")))
        app.find("3 stars", "image")


class Places(GuiTest):
    def test_the_picker_continues_a_game_with_its_target(self):
        app = self.start(settings={"hole-names": "true"})
        app.activate("win.resume", "english@c1=f4")
        app.play("c3-c1")
        app.activate("win.resume", "french")
        app.boards.open()
        app.boards.board("English", in_progress=True).press()
        app.wait_for_text("The target is f4.")
        app.find("In progress: 31 pegs left, 1 move")
        app.start_chooser.resume.press()
        app.wait_for_text("31 pegs · 1 move · finish in f4")

    def test_the_list_reaches_a_race_by_keyboard(self):
        app = self.start()
        app.play("d2-d4")
        code = cli("encode", "triangle-15", stdin="a3-a1")[0]["code"]
        app.activate("win.open-text", f"Ada: {code}")
        app.run.start_race()
        app.play("c3-a1")
        app.activate("win.open-text", "french")
        app.wait_for_text("36 pegs")

        app.puzzles.open()
        app.puzzles.in_progress.press()
        app.in_progress.game("English Board, 31 pegs left, 1 move").find()
        row = app.in_progress.game("Triangle 15 · Race, 13 pegs left, 1 move · Ada")
        row.wait_for_focus()
        app.key("Return")
        app.in_progress.wait_until_gone()
        app.find("Ada", "label")
        app.wait_for_cell("c3", "c3, empty")

    def test_a_challenge_is_marked_and_resumed(self):
        app = self.start()
        app.pack.open()
        app.pack.challenge("Cross", "not done").press()
        app.wait_for_text("6 pegs")
        app.play("d3-b3")
        app.activate("win.resume", "french")
        app.pack.open()
        app.pack.challenge("Cross", "not done", in_progress=True).press()
        app.wait_for_text("5 pegs")

    def test_the_archive_spares_todays_game(self):
        app = self.start(clock=NOON, settings={"page": "'daily'"})
        app.play(solve_day("2027-03-10")[0])
        for date, number in ("2027-03-01", 425), (" 2027-03-02\n", 426):
            app.activate("win.day", date)
            app.wait_for_text(f"Daily {number} · ")
        app.restart()
        app.archive.open()
        app.archive.day("10 March 2027", "today, .*, in progress$").press()
        app.wait_for_text("1 move")


class TwoInstances(GuiTest):
    def test_both_results_are_kept(self):
        first = self.start()
        second = self.start(home=first.home)
        second.activate("win.resume", "english=d1")
        second.play("d2-d4")
        first.play(DEAD_END)
        second.activate("win.resume", "triangle-15:x/x./.../x.../.....")
        second.wait_for_text("3 pegs")
        second.play("a1-a3 a3-a5")
        first.quit()
        second.quit()

        self.assertEqual(len(first.read_records("results", "result")), 2)
        first.start()
        first.activate("win.resume", "english=d1")
        first.wait_for_text("31 pegs")


if __name__ == "__main__":
    main()
