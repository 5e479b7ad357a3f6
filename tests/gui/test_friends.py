# SPDX-License-Identifier: GPL-3.0-or-later
"""Naming, renaming, merging and removing friends. test_week.py keeps a score."""

import re
import time

from harness import GuiTest, cli, main, read_layout
from harness.texts import copy, open_text
from harness.tools import NO_DIAGNOSTICS, READS_SELECTIONS


class Friends(GuiTest):
    def setUp(self):
        (daily,) = cli("daily", "2027-03-01", "--solutions")
        moves = daily["solution"].split()
        self.par, self.unfinished = (cli("encode", daily["puzzle"], stdin=" ".join(run))[0]["code"]
                                     for run in (moves, moves[:2]))
        self.solution = daily["solution"]

    def clear_daily(self, **options):
        app = self.start(clock="2027-03-01 12:00:00", settings={"page": "'daily'"}, **options)
        app.play(self.solution)
        return app

    def test_a_key_on_rename_is_void_once_the_page_is_left(self):
        app = self.clear_daily()
        open_text(app, f"Ada: {self.par}")
        app.friends.open()
        app.friends.open_friend("Ada")
        app.friend.rename.press()
        app.activate("win.statistics")
        time.sleep(0.5)  # Such a press acts after a quarter of a second.
        app.statistics.wait_until_shown()
        self.assertEqual(app.find_all("This Is Me"), [])

    def test_friends_are_renamed_merged_and_removed_with_a_way_back(self):
        app = self.clear_daily()
        open_text(app, f"Ada: {self.unfinished}\nbo_99: {self.par}")
        app.leaderboard.wait_for_rows("1, Your Best", "1, bo_99", "3, Ada")
        app.activate("win.today")
        app.result.control("You beat Ada · You drew with bo_99").click()
        app.friends.wait_for_rows("bo_99, 0 won · 1 drawn · 0 lost\nToday: Drawn", "Ada, 1 won")

        app.key("Return")
        app.friend.rename.click()
        app.renaming.wait_until_shown()
        app.focus()
        app.type("Bo")
        app.key("Return")
        app.renaming.wait_until_gone()
        app.wait_for_text("Bo: cleared in")

        app.friend.rename.press()
        app.renaming.control("Ada").press()
        app.find("Bo and Ada become one friend, with one score.")
        app.renaming.merge.press()
        app.wait_for_text("Ada: cleared in")
        app.friend.leave()
        app.friends.wait_for_rows("Ada, 0 won · 1 drawn")
        app.toast.undo("Friends merged")
        app.friends.wait_for_rows("Bo, 0 won · 1 drawn", "Ada, 1 won")

        app.focus()
        app.friends.open_friend("Ada")
        app.friend.remove.press()
        app.friends.wait_for_rows("Bo, ")
        app.toast.undo("Ada removed, with 1 run")
        app.friends.wait_for_rows("Ada, 1 won", "Bo, ")

        app.friends.open_friend("Bo")
        app.friend.rename.press()
        app.renaming.me.press()
        app.friends.wait_for_rows("Ada, 1 won")
        app.restart()
        app.find("You beat Ada")

    def test_the_players_own_message_makes_no_friend(self):
        app = self.clear_daily(env=READS_SELECTIONS)
        open_text(app, f"[01/03/2027, 12:00:00] Deniz: {copy(app)}")
        app.find("This looks like a message that you shared yourself.")
        app.run.control("Deniz").find()
        app.friends.open()
        app.friends.empty.find()

    def test_typing_a_name_takes_no_other_persons_run(self):
        app = self.clear_daily()
        open_text(app, f"Al: {self.par}")
        app.find("A draw, jump for jump.")
        open_text(app, self.par)
        app.run.control("Al").find()
        app.run.name.click()
        app.type("Ali")
        app.key("Return")
        app.find(re.compile("^0 won · 1 drawn"))
        app.friends.open()
        app.friends.wait_for_rows("Ali, ", "Al, ")

    def test_the_longest_name_does_not_widen_a_phone(self):
        app = self.clear_daily(probed=True, size=(360, 600), env=NO_DIAGNOSTICS)
        name = "W" * 40
        open_text(app, f"{name}: {self.par}")
        app.run.wait_until_shown()
        app.activate("win.today")
        app.result.control(f"You drew with {name}").press()
        app.friends.open_friend(name)
        (window,) = read_layout(app).select("window")
        self.assertEqual(window.box[2], 360)


if __name__ == "__main__":
    main()
