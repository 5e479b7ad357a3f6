# SPDX-License-Identifier: GPL-3.0-or-later
"""The archive's calendar, and the statistics."""

from harness import DEAD_END, GuiTest, cli, main

NOON = "2027-03-10 12:00:00"  # a Wednesday, and daily 434


class Archive(GuiTest):
    def open_archive(self, **options):
        app = self.start(clock=NOON, **options)
        app.archive.open()
        app.find("March 2027")
        app.focus()
        return app

    def test_days_say_what_they_are(self):
        app = self.open_archive(settings={"streak-days": "[(432, 433)]"})
        self.assertRegex(app.archive.day("10 March 2027").find().name,
                         r"^Wednesday 10 March 2027, today, Daily 434 · \w+, not played$")
        self.assertIn("streak day", app.archive.day("9 March 2027").find().name)
        app.find("2 of 10 days played")

        self.assertFalse(app.archive.day("11 March 2027", "not open yet$").is_sensitive())
        self.assertFalse(app.archive.next_month.is_sensitive())

    def test_buttons_step_by_months_and_years(self):
        app = self.open_archive()
        for button, month in [(app.archive.previous_month, "February 2027"),
                              (app.archive.previous_year, "February 2026"),
                              (app.archive.previous_year, "January 2026"),
                              (app.archive.next_year, "January 2027"),
                              (app.archive.next_month, "February 2027")]:
            button.press()
            app.find(month)

    def test_keys_reach_a_past_day_and_open_it(self):
        app = self.open_archive()
        app.archive.day("10 March 2027").wait_for_focus()
        for keys, date in [("Right Left", "9 March 2027"), ("Up Up", "23 February 2027"),
                           ("Prior", "23 January 2027"), ("shift+Prior", "23 January 2026"),
                           ("End", "31 January 2026"), ("Right Down", "8 February 2026")]:
            app.key(*keys.split())
            app.archive.day(date).wait_for_focus()
        app.key("Return")
        app.wait_until_gone("February 2026")
        app.wait_for_text("Daily 39 · ")

    def test_a_past_day_earns_a_crown_but_no_streak(self):
        app = self.open_archive()
        app.archive.day("1 March 2027").click()
        app.wait_until_gone("March 2027")
        puzzle = cli("daily", "2027-03-01")[0]["puzzle"]
        app.play(cli("solve", puzzle)[0]["solution"])
        app.find("Cleared!")

        app.archive.open()
        self.assertTrue(app.archive.day("1 March 2027").find().name.endswith("3 stars, crown"))
        app.archive.statistics.press()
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
        app.statistics.best("26 pegs left, 6 moves").click()
        app.find("From d4")


if __name__ == "__main__":
    main()
