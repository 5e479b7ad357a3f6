# SPDX-License-Identifier: GPL-3.0-or-later
"""A player of release 1.0's bundle, $PEGWISE_RELEASED_BUNDLE, installs $PEGWISE_BUNDLE over it."""

import os

from harness import cli, main
from harness.tools import run_tool
from sandbox import DEPLOYED, SandboxTest

JUMPS = "d2-d4 f3-d3 e1-e3"


def install(variable):
    """As docs/flatpak.md tells a player to."""
    run_tool("flatpak", "install", "--user", "--noninteractive", os.environ[variable])


class Update(SandboxTest):
    def play_release(self, app, daily):
        app.start()
        app.activate("win.today")
        app.wait_for_text(f"Daily {daily['number']} · ")
        app.play(daily["solution"], app.click_hole)
        app.find("Cleared!")

        app.activate("win.page", "classic")
        app.wait_for_text("32 pegs")
        app.play(JUMPS, app.click_hole)
        app.key("ctrl+z")
        app.wait_for_text("30 pegs")
        app.activate("win.hole-names")
        app.header.language("tr").click()
        app.game.new_game.in_language("tr").find()

    def test_everything_is_kept(self):
        install("PEGWISE_RELEASED_BUNDLE")
        released = DEPLOYED.resolve()
        app = self.prepare_program("pegwise", locale="en_US.UTF-8")
        self.assertEqual(app.launch_again("--version").stdout, "pegwise 1.0.0\n")
        # The sandbox has no libfaketime, so this is the real day's.
        (daily,) = cli("daily", "--solutions")
        self.play_release(app, daily)
        pegs = app.read_pegs()
        app.quit()

        install("PEGWISE_BUNDLE")
        self.assertNotEqual(DEPLOYED.resolve(), released)
        app.start()
        app.game.new_game.in_language("tr").find()
        self.assertEqual(app.read_pegs(), pegs)
        self.assertTrue(app.get_state("win.hole-names"))

        app.header.language("en").click()
        app.game.undo(9).find()
        app.activate("win.redo")
        app.wait_for_text("29 pegs")

        app.activate("win.day", daily["date"])
        app.find("Cleared in Par!")
        app.statistics.open()
        for figure in "Current streak: 1", "Days played: 1", "Crowns: 1":
            app.find(figure)


if __name__ == "__main__":
    main()
