# SPDX-License-Identifier: GPL-3.0-or-later
"""What every installed copy must do. build-aux/check-dist and check-flatpak run these."""

from pathlib import Path

APP_ID = "io.github.pegwise.Pegwise"

FILES = [
    f"share/applications/{APP_ID}.desktop",
    "share/help/C/pegwise/index.page",
    "share/help/tr/pegwise/figures/jump.png",
    "share/help/tr/pegwise/index.page",
    f"share/icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    "share/locale/tr/LC_MESSAGES/pegwise.mo",
    f"share/*/{APP_ID}.*.xml",  # the metainfo, which flatpak-builder 1.2 renames
]


class InstalledCopy:
    """A mix-in for a GuiTest that has `prefix`, and prepare_program() to run what lies in bin."""

    prefix: Path

    def test_files_are_there(self):
        self.assertEqual([name for name in FILES if not any(self.prefix.glob(name))], [])

    def test_game_and_language_survive_a_restart(self):
        app = self.prepare_program("pegwise", locale="en_US.UTF-8")
        app.start()
        app.play("d2-d4", choose=app.click_hole)
        app.header.language("tr").click()
        app.game.new_game.in_language("tr").find()
        pegs = app.read_pegs()
        self.assertEqual((len(pegs), pegs & {"d2", "d3", "d4"}), (31, {"d4"}))

        app.restart()
        app.game.new_game.in_language("tr").find()
        self.assertEqual(app.read_pegs(), pegs)

    def test_second_launch_joins_the_first(self):
        app = self.prepare_program("pegwise")
        app.start()
        self.assertEqual(app.launch_again().returncode, 0)
        self.assertEqual(len(app.find_all("Pegwise", "window")), 1)

    def test_command_line_runs(self):
        result = self.prepare_program("pegwise-cli").launch_again("boards")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("think-and-jump", result.stdout)
