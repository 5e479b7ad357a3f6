# SPDX-License-Identifier: GPL-3.0-or-later
"""A player of release 1.0 updates, goes back to it for a day, and returns."""

import os
import re
import shutil
from pathlib import Path

from harness import DEAD_END, GuiTest, cli, main
from harness.texts import copy, open_text
from harness.tools import run_tool

PLAYER = Path(__file__).parents[1] / "data" / "player-1.0"
THREE_PEGS = "triangle-15:x/x./.../x.../....."


class GoingBack(GuiTest):
    def launch(self, program, date):
        self.app.quit()
        self.app.command = [os.environ[program]]
        self.app.set_clock(f"{date} 12:00:00")
        self.app.start()

    def clear_daily(self, date):
        (daily,) = cli("daily", date, "--solutions")
        self.app.activate("win.today")
        self.app.wait_for_text(f"Daily {daily['number']} · ")
        self.app.activate("win.new-game")
        self.app.wait_for_text("0 moves")
        self.app.play(daily["solution"])
        self.app.find(re.compile("^Cleared"))

    def test_all_that_was_finished_in_either_is_there(self):
        app = self.app = self.prepare(settings={"language": "'en'"})
        shutil.copytree(PLAYER / "data", app.data_folder)

        self.launch("PEGWISE", "2026-04-10")
        self.clear_daily("2026-04-10")
        app.activate("win.board", THREE_PEGS)
        app.wait_for_text("3 pegs")
        app.play("a1-a3 a3-a5")

        self.launch("PEGWISE_RELEASED", "2026-04-11")
        self.clear_daily("2026-04-11")
        app.wait_for_text("4-day streak")
        app.activate("win.board", "english")
        app.wait_for_text("32 pegs")
        app.play(DEAD_END.rsplit(" ", 1)[0])

        self.launch("PEGWISE", "2026-04-12")
        app.activate("win.today")
        app.wait_for_text("4-day streak")
        app.in_progress.open()
        app.in_progress.game("English Board, 27 pegs left, 5 moves").find()
        app.quit()

        results = app.read_records("results", "result")
        self.assertEqual(len(results), 9 + 3)
        self.assertLessEqual({"100", "101"}, {result.get("daily") for result in results})
        self.assertEqual(list(app.data_folder.glob("*.damaged-*")), [])

    def test_it_reads_a_signed_message_and_friends_outlast_it(self):
        app = self.app = self.prepare()
        released_cli = Path(os.environ["PEGWISE_RELEASED"]).parents[1] / "cli" / "pegwise-cli"
        self.launch("PEGWISE", "2026-04-10")
        self.clear_daily("2026-04-10")
        app.friends.open()
        entry = app.friends.nickname.find()
        messages = {}
        for nickname, language in [("Ada", "en"), ("<b>Işık: 2", "tr"), ("עדה 🦊", "tr"),
                                   ("PEG1-x", "en"), ("Me", "en")]:
            app.friends.open()
            entry.set_text(nickname)
            app.activate("win.today")
            app.activate("app.language", language)
            messages[nickname] = copy(app)
            app.activate("app.language", "en")
            read = run_tool(released_cli, "runs", stdin=messages[nickname])
            self.assertIn(f"name: {nickname.replace('PEG', 'pEG')}\n", read)
            self.assertIn("left: 0\n", read)

        open_text(app, messages["Me"].replace("“Me”", "“Bo”"))
        app.find("0 won · 1 drawn · 0 lost")

        self.launch("PEGWISE_RELEASED", "2026-04-10")
        open_text(app, messages["Ada"])
        app.run.race.press()
        app.find("Ada", "label")

        self.launch("PEGWISE", "2026-04-10")
        app.friends.open()
        app.friends.wait_for_rows("Bo, 0 won · 1 drawn", "Ada, 0 won · 1 drawn")
        app.find("Friends see your runs as “Me”")


if __name__ == "__main__":
    main()
