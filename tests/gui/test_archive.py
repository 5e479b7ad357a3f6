# SPDX-License-Identifier: GPL-3.0-or-later
"""The archive's grid of days, and the statistics."""

import re

from harness import DEAD_END, GuiTest, cli, main

NOON = "2027-03-10 12:00:00"  # a Wednesday, and daily 434


class Archive(GuiTest):
    def open_archive(self, **options):
        app = self.start(clock=NOON, **options)
        app.archive.open()
        return app

    def test_days_say_what_they_are(self):
        app = self.open_archive(settings={"streak-days": "[(432, 433)]"})
        self.assertRegex(app.archive.day("10 March 2027").find().name,
                         r"^Wednesday 10 March 2027, today, Daily 434 · \w+, not played$")
        self.assertIn("streak day", app.archive.day("9 March 2027").find().name)
        app.find("2 of 434 days played")

        app.archive.day("11 March 2027", "not open yet$").click()
        app.archive.day("11 March 2027").wait_for_focus()
        app.key("Return", "Left")
        app.archive.day("10 March 2027").wait_for_focus()

    def test_the_days_run_from_this_week_back_to_the_first(self):
        app = self.open_archive()
        app.key("Home")
        app.archive.day("8 March 2027").wait_for_focus()
        days = [node.name for node in app.find_all(re.compile(r"^\w+day \d+ \w+ \d+, "))]
        self.assertEqual([int(day.split()[1]) for day in days[:14]], [*range(8, 15), *range(1, 8)])

        app.key("End")
        app.archive.day("4 January 2026", "Daily 4 · ").wait_for_focus()
        app.archive.day("1 January 2026").click()
        app.game.title("Thursday 1 January 2026").find()

    def test_keys_reach_a_past_day_and_open_it(self):
        app = self.open_archive()
        app.archive.day("10 March 2027").wait_for_focus()
        for keys, date in [("Left", "9 March 2027"), ("Down Down", "23 February 2027"),
                           ("End", "4 January 2026"), ("Up Up Left", "17 January 2026")]:
            app.key(*keys.split())
            app.archive.day(date).wait_for_focus()
        app.key("Return")
        app.archive.wait_until_gone()
        app.wait_for_text("Daily 17 · ")

    def test_a_past_day_earns_a_crown_but_no_streak(self):
        app = self.open_archive()
        app.archive.day("1 March 2027").click()
        app.archive.wait_until_gone()
        puzzle = cli("daily", "2027-03-01")[0]["puzzle"]
        app.play(cli("solve", puzzle)[0]["solution"])
        app.find("Cleared in Par!")

        app.archive.open()
        self.assertTrue(app.archive.day("1 March 2027").find().name.endswith("3 stars, crown"))
        app.header.statistics.choose()
        for figure in "Current streak: 0", "Days played: 1", "Crowns: 1":
            app.find(figure)

    def test_the_turn_of_the_day_opens_the_next_board(self):
        app = self.open_archive()
        app.set_clock("2027-03-11 12:00:00")
        app.archive.leave()
        app.archive.open()
        self.assertIn("today", app.archive.day("11 March 2027").find().name)

    def test_statistics_list_the_classic_bests(self):
        app = self.start()
        app.statistics.open()
        app.find("Finish a classic game to see your best here.")
        app.statistics.leave()

        app.play(DEAD_END)
        app.find("26 Pegs Left")
        app.statistics.open()
        app.statistics.best("English", "d4", "26 pegs left, 6 moves").find()
        app.activate("win.hole-numbers")
        app.statistics.best("English", "17", "26 pegs left, 6 moves").click()
        app.statistics.wait_until_gone()
        app.game.title("English Board").find()


if __name__ == "__main__":
    main()
