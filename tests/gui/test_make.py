# SPDX-License-Identifier: GPL-3.0-or-later
"""Remix, the editor and My Puzzles."""

import re

from harness import DEAD_END, GuiTest, Listener, Session, cli, main
from harness.tools import READS_SELECTIONS
from harness.touchscreen import TouchApp

THREE_PEGS = {"a1", "a2", "a4"}  # on Triangle 15
SOLUTION = "a1-a3 a3-a5"


class Remix(GuiTest):
    def test_a_daily_is_remixed_beside_the_daily(self):
        app = self.start(clock="2026-01-05 12:00:00", settings={"page": "'daily'"})
        title = app.wait_for_text("Daily 5 · ")
        shape = cli("daily", "2026-01-05")[0]["puzzle"].split(":")[0].removeprefix("hop-")
        daily = app.read_cells()
        app.key("ctrl+m")
        app.find(f"Peg Hop · {shape.title()}")
        self.assertEqual(app.read_cells().keys(), daily.keys())
        self.assertNotEqual(app.read_cells(), daily)

        app.activate("win.back")
        app.find(title)
        self.assertEqual(app.read_cells(), daily)
        self.assertTrue(app.is_enabled("win.resume-race"))

    def test_a_shared_puzzle_is_remixed_beside_the_classic_game(self):
        app = self.start()
        app.play("d6-d4")
        pegs = app.read_pegs()
        app.activate("win.open-text", "triangle-15@b3")
        app.wait_for_text("14 pegs")
        shared = app.read_pegs()
        app.activate("win.remix")
        app.wait(lambda: app.read_pegs() != shared, "the remix")
        app.activate("win.back")
        app.wait_for_pegs(pegs)

    def test_a_classic_remix_can_be_taken_back(self):
        app = self.start()
        app.play("d6-d4")
        pegs = app.read_pegs()
        app.activate("win.remix")
        app.wait_for_text("leave one peg")
        self.assertNotEqual(app.read_pegs(), pegs)
        app.toast.restore.press()
        app.wait_for_pegs(pegs)

    def test_the_result_card_offers_a_remix(self):
        app = self.start()
        app.play(DEAD_END)
        app.find("26 Pegs Left")
        app.result.remix.click()
        app.wait_for_text("leave one peg")

    def test_the_picker_remixes_at_a_chosen_difficulty(self):
        app = self.start()
        app.boards.open()
        app.boards.board("Triangle 21").press()
        app.start_chooser.remix.click()
        app.start_chooser.difficulty("Hard").press()
        app.wait_for_text("leave one peg")
        self.assertEqual(len(app.read_cells()), 21)
        self.assertEqual(app.get_state("win.remix-difficulty"), "hard")


class Editor(GuiTest):
    def open_editor(self, board):
        app = self.start()
        app.key("ctrl+e")
        app.editor.change_board.press()
        app.new_puzzle.wait_until_shown()
        app.new_puzzle.board(board).press()
        app.new_puzzle.wait_until_gone()
        return app

    def draw(self, app, holes):
        for hole in sorted(holes):
            app.click_hole(hole)
            app.wait_for_cell(hole, "peg")

    def keep_three_pegs(self, name):
        app = self.open_editor("Triangle 15")
        self.draw(app, THREE_PEGS)
        app.editor.name.click()
        app.type(name)
        app.key("Return")
        app.editor.kept.find()
        return app

    def test_the_verdict_follows_the_pegs(self):
        app = self.open_editor("Triangle 15")
        self.assertFalse(app.editor.play.is_sensitive())
        self.draw(app, THREE_PEGS)
        app.find("Solvable")
        self.draw(app, {"e5"})
        app.find("Proven unsolvable")
        app.key("ctrl+z")
        app.find("Solvable")

        app.editor.fill.press()
        app.wait(lambda: len(app.read_pegs()) == 14, "a full board")
        app.editor.clear.choose()
        app.wait_for_pegs(set())

    def test_a_standing_line_is_pointed_out(self):
        app = self.open_editor("Triangle")
        app.key("2")
        self.draw(app, {"a1", "a2", "a3"})
        app.find("Three of a colour already stand in a line")
        app.wait_for_cell("a2", "a2, blue square peg, in a line of three")
        app.editor.menu.click()
        self.assertFalse(app.editor.share.is_sensitive())
        app.key("Escape")
        app.editor.share.wait_until_gone()

        app.editor.colour("red ring peg").click()
        app.click_hole("a1")
        app.wait_for_cell("a1", "red ring peg")
        app.wait_until_gone(re.compile("line of three"))

    def test_peg_hop_gets_a_par(self):
        app = self.open_editor("Triangle")
        self.draw(app, {"a1", "a2", "b3", "c3"})
        app.find("Solvable · par 1")

    def test_the_draft_outlives_a_language_switch_and_a_restart(self):
        app = self.open_editor("Triangle 15")
        self.draw(app, THREE_PEGS)
        app.activate("app.switch-language")
        app.wait_for_cell("a1", "taş")
        self.assertEqual(app.read_pegs(), THREE_PEGS)
        app.restart()
        app.activate(app.editor.action)
        app.wait_for_pegs(THREE_PEGS)

    def test_a_kept_puzzle_is_played_under_its_name(self):
        app = self.keep_three_pegs("<b>Tiny & 1")
        app.restart()
        app.puzzles.open()
        app.puzzles.my_puzzles.press()
        app.my_puzzles.puzzle("<b>Tiny & 1", "3 pegs$").click()
        app.my_puzzles.wait_until_gone()
        app.find("<b>Tiny & 1")
        app.play(SOLUTION)
        app.find("You Win!")

    def test_a_puzzle_is_shared_as_a_code_with_no_moves(self):
        app = self.keep_three_pegs("Tiny")
        app.editor.share.choose()
        app.wait_for_text("Puzzle copied")
        message = app.wait(self.display.get_clipboard, "the message")
        self.assertRegex(message, r"\ATry “Tiny”, .*\(Triangle 15\)\n`PEG1-[\w-]+`\Z")

        (app.home / "message").write_text(message, "utf-8")
        run = cli("runs", app.home / "message")[0]
        self.assertEqual(run["puzzle"], "triangle-15:x/x./.../x.../.....")
        self.assertEqual(run["moves"], "0")

    def test_playing_leads_back_to_the_editor(self):
        app = self.open_editor("Triangle 15")
        self.draw(app, THREE_PEGS)
        app.editor.play.press()
        app.game.hint.find()
        app.play("a1-a3")
        app.activate("win.back")
        app.find("Solvable")
        self.assertEqual(app.read_pegs(), THREE_PEGS)

    def test_a_puzzle_is_removed_restored_and_edited(self):
        app = self.keep_three_pegs("Tiny")
        app.editor.clear.choose()
        app.editor.my_puzzles.choose()
        app.my_puzzles.remove("Tiny").press()
        app.my_puzzles.empty.find()
        app.toast.undo("“Tiny” removed")
        app.my_puzzles.edit("Tiny").press()
        app.wait_for_pegs(THREE_PEGS)
        app.press_hole("e5")
        app.editor.keep_changes.press()
        app.editor.kept.find()
        app.my_puzzles.open()
        app.find("4 pegs")
        self.assertEqual(len(app.my_puzzles.remove("Tiny").find_all()), 1)


class Drawing(GuiTest):
    def test_a_shape_with_a_pattern_is_drawn_played_shared_and_raced(self):
        ada = self.start(env=READS_SELECTIONS)
        editor = ada.editor
        editor.begin("Square Grid")

        # The seed fills rows and columns 3 to 5. Its middle goes, and it gets two arms.
        editor.spot(4, 4).click()
        editor.wait_for_holes(8)
        ada.drag(editor.spot(2, 3).locate(), editor.spot(2, 6).locate())
        editor.wait_for_holes(12)
        ada.key("ctrl+z")
        editor.wait_for_holes(8)
        ada.key("ctrl+y", "Down", "Down", "Down", "space", "shift+Down")
        editor.wait_for_holes(14)

        ada.key("2")
        ada.drag(ada.locate_hole("a1"), ada.locate_hole("a2"))
        ada.drag(ada.locate_hole("d4"), ada.locate_hole("b4"))
        ada.wait_for_pegs({"a1", "a2", "b4", "c4", "d4"})
        ada.click_hole("b4")
        editor.goal.click()
        ada.click_hole("a3")
        ada.find("Proven unsolvable")
        ada.key_hole("b4")
        ada.wait_for_cell("b4", "in the pattern")
        ada.find("Solvable")

        editor.play.press()
        ada.game.hint.find()
        ada.play("a1-a3 d4-b4")
        ada.find("Pattern Made!")
        self.display.set_clipboard("nothing")
        ada.activate("win.copy-run")
        message = ada.wait(lambda: "PEG1-" in (text := self.display.get_clipboard()) and text
                           or None, "the message")
        (ada.home / "message").write_text(message, "utf-8")
        run = cli("runs", ada.home / "message")[0]
        self.assertEqual((run["puzzle"], run["goal"]), ("square:x.../x../.-./..xx/---.", "a3,b4"))

        bora = self.start(env=READS_SELECTIONS)
        bora.key("ctrl+v")
        bora.run.start_race()
        bora.find("to match: pattern made in 2 moves")
        bora.play("d4-b4 a1-a3")
        bora.result.reply.find()
        bora.wait_for_text("The race is a draw")

    def test_a_puzzle_is_unplayed_by_ear_and_kept(self):
        app = self.prepare()
        listener = Listener(app.session.accessibility_bus)
        speech = []

        def hear(words):
            app.wait(lambda: speech.extend(listener.take_speech())
                     or any(words in text for text in speech), f"the words {words!r}")

        app.start()
        app.editor.begin("Diagonal Grid")
        app.key("5", "Left", "Left", "space")
        hear("Added. There are 11 holes.")
        app.key("5", "3")
        app.read_cells()
        app.key_hole("e2")
        app.key("ctrl+g")
        hear("It needs more pegs than its goal has")
        self.assertFalse(app.editor.play.is_sensitive())
        app.wait_for_cell("e2", "can have come from")
        app.play("e2-c2 c2-a2", app.key_hole)
        hear("The last peg can end in")
        app.find("Solvable")

        app.key("ctrl+s")
        app.my_puzzles.open()
        app.my_puzzles.remove("11-Hole Shape").press()
        app.toast.undo("“11-Hole Shape” removed")
        app.my_puzzles.puzzle("11-Hole Shape", "3 pegs").click()
        app.game.hint.find()
        app.play("a2-c2-e2")
        app.find("Perfect Finish!")

    def test_the_lattice_names_its_holes_as_the_player_prefers(self):
        app = self.start()
        app.editor.begin("Triangle 15")
        app.editor.holes.press()
        app.find(re.compile("^Hole e5, row"), "cell")
        app.activate("win.hole-numbers")
        app.find(re.compile("^Hole 15, row"), "cell")

    def test_a_finger_erases_holes_until_that_is_refused(self):
        session = Session(self.display)
        self.addCleanup(session.close)
        app = TouchApp(session, (360, 600))
        self.addCleanup(app.quit)
        app.start()
        app.editor.begin("Square Grid")
        first, *corners = [app.editor.spot(*place).locate()
                           for place in ((3, 3), (3, 5), (5, 5), (5, 3))]
        app.screen.down(first)
        for corner in corners:
            app.screen.move(corner)
        app.screen.up()
        app.find("A board needs at least 3 holes.")
        app.editor.wait_for_holes(3)
        app.editor.undo.click()
        app.editor.wait_for_holes(9)


if __name__ == "__main__":
    main()
