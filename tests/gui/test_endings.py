# SPDX-License-Identifier: GPL-3.0-or-later
"""The card at the end of a game: when it comes, what it says and where it leads."""

import re
import time

from harness import DEAD_END, GuiTest, glance, main, read_layout
from harness.tools import READS_SELECTIONS
from tour import CROSS, DAY, SIZES, get_daily, lose_daily, open_friends_run

TWO_PEGS = "triangle-15:x/x./.../..../....."
FLIGHT_SECONDS = 0.26

# On Triangle 15, an opening and then a way to be left with each number of pegs.
OPENING = "a3-a1 a5-a3 c4-a4 a4-a2 a1-a3"
RANKS = [
    ("b2-b4 b5-b3 d4-b2 b2-b4 d5-b5 a3-c5 b5-d5 e5-c5", "Sage", "Bilgin"),
    ("b2-b4 b5-b3 d4-b2 a3-c3 b2-d4 d5-b5 e5-c3", "Sharp Mind", "Zeki"),
    ("b2-b4 b5-b3 d4-b2 a3-c3 c3-a1 d5-b5", "Tactician", "Kurnaz"),
    ("c3-a1 a3-c3 c5-a5 e5-c5 c3-e5", "Achiever", "Başarılı"),
]


class EndingTest(GuiTest):
    def start_today(self, **options):
        self.app = self.start(probed=True, clock=f"{DAY} 12:00:00", **options)
        return self.app

    def follow_lead(self, button):
        button.find()
        leading = read_layout(self.app).styled("suggested-action")
        self.assertEqual([widget.name for widget in leading], [button.name])
        button.click()

    def wait_for_clipboard(self, text):
        self.app.wait(lambda: text in self.display.get_clipboard(), f"{text!r} on the clipboard")


class Classic(EndingTest):
    def test_a_loss_leads_to_its_review_and_a_win_to_the_next_challenge(self):
        app = self.start_today()
        app.play(DEAD_END)
        self.follow_lead(app.result.review)
        app.review.wait_until_shown()

        app.activate("win.board", TWO_PEGS)
        app.play("a1-a3")
        self.follow_lead(app.result.harder)
        app.find("Cross")

        app.play(CROSS.replace("d2-d4", "d3-d1"))
        app.find("One Peg, but Off the Target")
        self.follow_lead(app.result.review)
        app.review.wait_until_shown()
        app.review.leave()

        app.activate("win.undo")
        app.play("d2-d4")
        self.follow_lead(app.result.next)
        app.find("Plus")

    def test_a_whole_game_gets_a_rank(self):
        app = self.start()
        for ending, english, turkish in RANKS:
            app.activate("win.board", "triangle-15")
            app.play(f"{OPENING} {ending}")
            app.find(f"Rank: {english}")
            app.activate("app.language", "tr")
            app.find(re.compile(f": {turkish}$"))
            app.activate("app.language", "en")

        app.activate("win.board", TWO_PEGS)
        app.play("a1-a3")
        app.result.harder.find()
        app.assert_absent(re.compile("^Rank: "))

    def test_the_card_waits_for_the_last_jump_to_land(self):
        app = self.start(probed=True, animations=True)
        app.activate("win.board", TWO_PEGS)
        app.press_hole("a1")
        app.wait_for_cell("a1", "selected")
        landing = app.cell("a3")
        began = time.monotonic()
        landing.press()
        app.wait(lambda: glance(app).styled("result-card"), "the card")
        self.assertGreater(time.monotonic() - began, FLIGHT_SECONDS)


class Daily(EndingTest):
    def is_tab_marked(self):
        return bool(read_layout(self.app).styled("needs-attention"))

    def test_from_the_marked_tab_to_a_milestone_and_a_missed_day(self):
        today = int(get_daily()["number"])
        app = self.start_today(settings={"streak-days": f"[({today - 2}, {today - 1})]"})
        self.assertTrue(self.is_tab_marked())
        app.header.daily.click()
        app.find("Sunday 15 March")
        app.find(f"Daily {today} · hard")

        start = app.read_cells()
        lose_daily(app)
        self.assertFalse(self.is_tab_marked())
        self.follow_lead(app.result.try_again)
        app.wait(lambda: app.read_cells() == start, "the start")

        app.play(get_daily()["solution"])
        app.wait_for_text("Milestone: a 3-day streak!")
        # Newer libadwaita shows screen readers a tab's widgets twice.
        week = list({day.address: day.name for day in app.find_all(
            re.compile(r"^\w+ \d+ March 2026, "), "image")}.values())
        self.assertEqual([(int(day.split()[1]), "streak day" in day) for day in week],
                         [(date, date >= 13) for date in range(9, 16)])
        self.assertIn("3 stars, crown", week[-1])
        self.follow_lead(app.result.share)
        self.wait_for_clipboard(f"Daily {today}")

        app.result.missed_day.click()
        app.find("Thursday 12 March")

    def test_a_race_leads_to_a_reply(self):
        app = self.start_today(env=READS_SELECTIONS)
        open_friends_run(app)
        app.run.start_race()
        lose_daily(app)
        app.wait_for_text("The ghost won")
        self.display.set_clipboard("nothing yet")
        self.follow_lead(app.result.reply)
        self.wait_for_clipboard(f"Daily {get_daily()['number']}")


class Toasts(EndingTest):
    def check_toast_is_clear_of(self, find_other):
        layout = self.app.wait(
            lambda: seen if (seen := read_layout(self.app)).styled("toast") else None, "a toast")
        (toast,) = layout.styled("toast")
        self.assertFalse(toast.overlaps(other := find_other(layout)), (toast, other))

    def test_one_covers_neither_prompt_nor_card_and_none_follows_a_finished_game(self):
        for size in SIZES["narrow"], SIZES["low"]:
            app = self.start_today(size=size)
            app.play("d2-d4")
            app.activate("win.new-game")
            self.check_toast_is_clear_of(lambda layout: layout.find(re.compile("^Tap or drag")))

            app.play(DEAD_END)
            app.result.review.find()
            self.assertEqual(read_layout(app).styled("toast"), [])
            app.activate("win.new-game")
            app.wait_for_text("32 pegs")
            self.assertEqual(read_layout(app).styled("toast"), [])

            app.play(DEAD_END)
            app.result.share.press()
            self.check_toast_is_clear_of(lambda layout: layout.styled("result-card")[0])
            app.quit()


if __name__ == "__main__":
    main()
