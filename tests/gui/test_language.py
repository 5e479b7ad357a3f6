# SPDX-License-Identifier: GPL-3.0-or-later
"""The language switch, under every kind of locale."""

import re
import tempfile
from pathlib import Path

from harness import DEAD_END, GuiTest, build_locale, main, read_layout
from harness.facts import translate

EMPTY = {"en": "d3, empty", "tr": "d3, boş"}


class Language(GuiTest):
    def start_under(self, locale, is_installed=True):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        if is_installed and "_" in locale:
            build_locale(locale, folder)
        return self.start(locale=locale, env={"LOCPATH": str(folder)})

    def check_switch(self, app, system, other):
        app.game.new_game.in_language(system).find()
        app.play("d2-d4 f3-d3 e1-e3 d3-f3")
        app.play("e5-e3")
        app.activate("win.undo")
        pegs = app.read_pegs()

        app.header.language(other).click()
        self.check_speaks(app, other, pegs)
        app.restart()
        self.check_speaks(app, other, pegs)
        app.activate("app.language", "")
        self.check_speaks(app, system, pegs)

    def check_speaks(self, app, language, pegs):
        app.game.new_game.in_language(language).find()
        app.wait_for_cell("d3", EMPTY[language])
        app.find("9", "label")
        self.assertEqual(app.read_pegs(), pegs)

    def test_c(self):
        self.check_switch(self.start_under("C"), "en", "tr")

    def test_c_utf8(self):
        self.check_switch(self.start_under("C.UTF-8"), "en", "tr")

    def test_american(self):
        self.check_switch(self.start_under("en_US.UTF-8"), "en", "tr")

    def test_turkish(self):
        self.check_switch(self.start_under("tr_TR.UTF-8"), "tr", "en")

    def test_turkish_that_is_not_installed(self):
        self.check_switch(self.start_under("tr_TR.UTF-8", is_installed=False), "tr", "en")

    def test_an_open_dialog_switches_too(self):
        app = self.start()
        app.preferences.open()
        app.preferences.title.find()
        app.activate("app.language", "tr")
        app.preferences.title.in_language("tr").find()
        app.preferences.title.wait_until_gone()

    def test_right_to_left_mirrors_neither_the_board_nor_the_arrow_keys(self):
        app = self.start_under("he_IL.UTF-8")
        self.assertLess(app.game.hint.locate(), app.game.any_undo.locate(), "a mirrored window")

        self.assertLess(app.locate_hole("a4"), app.locate_hole("g4"))
        app.key("Left", "Left", "space")
        app.wait_for_cell("b4", "selected")
        app.click_hole("f4")
        app.wait_for_cell("f4", "selected")


class NothingIsLost(GuiTest):
    def test_the_start_chooser_has_the_present_target_and_keeps_new_choices(self):
        def wait_for_marks(start, target):
            app.wait(lambda: app.read_cells().keys() - app.read_pegs() == {start}, f"{start} empty")
            app.find(re.compile(f"^{target}, .*(target|hedef)"), "cell")

        app = self.start()
        app.activate("win.board", "triangle-15@a4=c5")
        app.boards.open()
        app.boards.board("Triangle 15").press()
        app.start_chooser.wait_until_shown()
        wait_for_marks("a4", "c5")

        app.press_hole("a1")
        app.start_chooser.target_hole.press()
        app.wait_for_text("Tap a star")
        app.wait_for_text("starred holes")
        app.press_hole("a4")
        wait_for_marks("a1", "a4")
        app.activate("app.language", "tr")
        app.find(translate("Tap a star to make it the target", "tr"))
        wait_for_marks("a1", "a4")

    def test_a_list_keeps_its_place_and_its_focus(self):
        def read_focus():
            layout = read_layout(app)
            return layout.find(layout.focus)

        app = self.start(probed=True, size=(360, 600), clock="2026-03-15 12:00:00")
        app.archive.open()
        app.key("End")
        app.wait(lambda: "January" in read_focus().name, "the focus on the first week")
        before = read_focus()
        app.key("ctrl+l")
        app.archive.sign.in_language("tr").find()
        after = read_focus()
        self.assertIn(before.name.split()[1] + " Ocak", after.name)
        self.assertEqual(after.visibility, "whole")
        self.assertAlmostEqual(after.middle[1], before.middle[1], delta=before.box[3] / 2)

    def test_your_best_is_translated_in_a_race(self):
        app = self.start()
        app.play(DEAD_END)
        app.activate("win.race-best")
        app.find("Your Best", "label")
        app.activate("app.language", "tr")
        app.find(translate("Your Best", "tr"), "label")
        app.assert_absent("Your Best")


if __name__ == "__main__":
    main()
