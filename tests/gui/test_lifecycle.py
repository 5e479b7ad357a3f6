# SPDX-License-Identifier: GPL-3.0-or-later
"""Starting, being killed and coming back."""

from harness import DEAD_END, GuiTest, main


class Resume(GuiTest):
    def test_a_killed_game_comes_back_with_its_history(self):
        app = self.start()
        app.play("d2-d4 f3-d3 e1-e3")
        app.activate("win.undo")
        pegs = app.read_pegs()
        app.wait(lambda: any(game.get("undos") for game in app.read_records("games", "game")),
                 "the game to be saved")
        app.kill()

        app.start()
        self.assertEqual(app.read_pegs(), pegs)
        app.game.undo(9).find()
        app.activate("win.redo")
        app.wait_for_cell("e3", "e3, peg")
        for _ in range(3):
            app.activate("win.undo")
        app.wait_for_text("32 pegs")

    def test_each_page_keeps_its_game_and_the_window_its_size(self):
        app = self.start()
        app.play(DEAD_END)
        app.activate("win.page", "daily")
        app.resize(420, 640)

        app.restart()
        self.assertEqual(app.get_state("win.page"), "daily")
        self.assertEqual(self.display.get_box(app.window)[2:], (420, 640))
        app.header.classic.click()
        app.find("26 Pegs Left")
        app.statistics.open()
        app.statistics.best("English", "d4", "26 pegs left, 6 moves").find()


class Launch(GuiTest):
    def test_a_second_launch_joins_the_first(self):
        app = self.start()
        app.play("d2-d4")
        self.assertEqual(app.launch_again().returncode, 0)
        self.assertEqual(self.display.find_windows("Pegwise"), [app.window])
        app.wait_for_text("31 pegs")

    def test_two_players_do_not_meet(self):
        first, second = self.start(), self.start()
        second.play("d6-d4", second.click_hole)
        first.focus()
        first.play("d2-d4", first.key_hole)
        self.assertEqual(first.read_pegs() ^ second.read_pegs(), {"d2", "d3", "d5", "d6"})

    def test_help_and_version_need_no_display(self):
        app = self.prepare()
        del app.env["DISPLAY"], app.env["DBUS_SESSION_BUS_ADDRESS"]
        for option, expected in (("--help", "--version"), ("--version", r"^pegwise \d+\.\d+")):
            with self.subTest(option):
                result = app.launch_again(option)
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertRegex(result.stdout, expected)
        self.assertFalse(app.data_folder.exists())


if __name__ == "__main__":
    main()
