# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily board: crowns, streaks and the turn of the day."""

import re

from harness import GuiTest, cli, jumps, main


class Daily(GuiTest):
    def setUp(self):
        self.first, self.second = cli("daily", "2027-03-01", "--days", 2, "--solutions")
        self.app = self.start(clock="2027-03-01 12:00:00", settings={"page": "'daily'"})

    def wait_for_daily(self, daily):
        self.app.find(re.compile(f"^Daily {daily['number']} · "))

    def turn_the_day(self):
        """As after a night's suspend, when the window becomes active again."""
        self.app.set_clock("2027-03-02 07:00:00")
        self.display.xdotool("windowfocus", 0)
        self.app.wait(lambda: self.app.read_cursor() is None, "the focus to leave")
        self.app.focus()

    def test_par_earns_the_crown_and_two_days_make_a_streak(self):
        app = self.app
        self.wait_for_daily(self.first)
        app.find(f"0 moves · par {self.first['par']}")
        app.play(self.first["solution"], app.click_hole)
        app.find("Cleared in Par!")
        app.find("3 stars, crown", "image")
        app.find("1-day streak · milestone at 3 · next board at 05:00")

        app.quit()
        app.set_clock("2027-03-02 07:00:00")
        app.start()
        self.wait_for_daily(self.second)
        app.play(self.second["solution"])
        app.wait_for_text("2-day streak")

    def test_the_new_day_does_not_snatch_a_game_in_progress(self):
        app = self.app
        start, end = jumps(self.first["solution"])[0]
        app.play(f"{start}-{end}")
        self.turn_the_day()
        app.game.play_today.find()
        self.wait_for_daily(self.first)
        app.wait_for_text("1 move")
        app.wait_for_text("its day still joins your streak")

        app.game.play_today.click()
        self.wait_for_daily(self.second)

        # Its bare shape opens the day that was left, as the archive would.
        app.activate("win.board", self.first["puzzle"].split(":")[0])
        app.wait_for_text("1 move")
        app.play(" ".join(self.first["solution"].split()[1:]))
        app.wait_for_text("1-day streak")

    def open_friends_run(self):
        (run,) = cli("encode", self.first["puzzle"], "--daily", self.first["number"],
                     stdin=self.first["solution"])
        self.app.activate("win.open-text", f"Ada: {run['code']}")
        self.app.run.wait_until_shown()

    def test_a_friends_run_leads_to_the_players_own_game_and_watching_is_help(self):
        app = self.app
        start = app.read_pegs()
        self.open_friends_run()
        app.wait_for_text("A race shows you this run’s moves. Watching it is help")
        app.wait_for_pegs(start)
        app.run.play_mine_first.wait_for_focus()
        app.key("Return")
        app.run.wait_until_gone()
        app.find(f"0 moves · par {self.first['par']}")

        self.open_friends_run()
        app.run.watch.press()
        app.review.replay_title.find()
        app.activate("win.today")
        app.find(f"0 moves · par {self.first['par']} · assisted")
        app.play(self.first["solution"])
        app.find("3 stars", "image")

        self.open_friends_run()
        app.run.race.wait_for_focus()
        app.run.play_mine_first.assert_absent()
        app.find("That is par, the fewest moves possible: a run to match, not to beat.")


class MorningPlayer(GuiTest):
    def test_a_missed_board_is_told_and_mends_the_streak(self):
        monday, tuesday, wednesday = cli("daily", "2027-03-01", "--days", 3, "--solutions")
        mending = "Yesterday’s board can still mend your 1-day streak. The day turns at 08:00."
        app = self.start(clock="2027-03-01 08:20:00", settings={"page": "'daily'"},
                         env={"TZ": "Europe/Istanbul"})
        app.find("next board at 08:00")
        app.play(monday["solution"])
        app.result.share.find()

        app.set_clock("2027-03-02 07:40:00")
        app.restart()
        app.find(re.compile("^1-day streak · .* · next board at 08:00, in (19|20) min$"))

        app.set_clock("2027-03-03 08:20:00")
        app.restart()
        app.find(mending)
        app.game.play_yesterday.find()
        app.archive.open()
        app.archive.day("2 March 2027", ".*, can still join your streak$").find()
        app.archive.leave()
        app.archive.wait_until_gone()
        app.play(wednesday["solution"])
        app.result.share.find()
        app.find(mending)

        app.result.play_yesterday.click()
        app.find("Finish this game before the day turns at 08:00, and it still joins your streak")
        app.play(tuesday["solution"])
        app.wait_for_text("3-day streak")
        app.result.play_today.click()
        app.wait_for_text("Milestone: a 3-day streak!")


if __name__ == "__main__":
    main()
