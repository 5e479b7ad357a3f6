# SPDX-License-Identifier: GPL-3.0-or-later
"""Themes, the optional aids, and what the game tells a player in need."""

import re

from harness import DEAD_END, GuiTest, main

HINT_COST = re.compile("earns no crown")


class Preferences(GuiTest):
    def setUp(self):
        self.app = self.start()

    def choose(self, control, has_effect):
        self.app.preferences.open()
        control.press()
        self.app.wait(has_effect, f"the effect of {control.name}")
        self.app.preferences.leave()
        self.app.preferences.wait_until_gone()
        self.app.focus()

    def switch_on(self, switch):
        self.choose(switch, lambda: "checked" in switch.find().read_states())

    def look_at(self, *holes):
        """The pixels of each one's cell."""
        path = self.app.session.folder / "picture.png"
        self.app.screenshot(path)
        pictures = []
        for hole in holes:
            (x, y), side = self.app.locate_hole(hole), self.app.cell(hole).read_box()[2]
            self.display.screenshot(path, (x - side // 2, y - side // 2, side, side))
            pictures.append(path.read_bytes())
        return pictures

    def test_each_theme_has_its_own_look_and_the_choice_is_kept(self):
        app = self.app
        looks = self.look_at("c3")
        for name, theme in ("Paper", "paper"), ("Slate", "slate"), ("Solo Test", "solo-test"):
            self.choose(app.preferences.choice(name),
                        lambda theme=theme: app.get_state("win.theme") == theme)
            looks += self.look_at("c3")
        self.assertEqual(len(set(looks)), 4)
        app.restart()
        self.assertEqual(looks.index(*self.look_at("c3")), 3)

    def test_the_aids_are_off_until_they_are_asked_for(self):
        app = self.app
        movable, stuck = self.look_at("d2", "c1")
        self.switch_on(app.preferences.mark_movable)
        self.assertEqual([picture in (movable, stuck) for picture in self.look_at("d2", "c1")],
                         [False, True])

        app.play("d6-d4 d3-d5", app.click_hole)
        self.switch_on(app.preferences.one_tap)
        pegs = app.read_pegs()
        app.click_hole("b4")
        app.wait_for_pegs(pegs ^ {"b4", "c4", "d4"})

        app.activate("win.board", "english:.../.../......./...xx../...x.../.../...")
        app.click_hole("d4")
        app.wait_for_cell("d4", "selected")

    def test_numbers_turn_the_labels_on_and_are_painted_at_once(self):
        app = self.app
        bare = self.look_at("d2")
        self.switch_on(app.preferences.hole_numbers)
        self.assertTrue(app.get_state("win.hole-names"))
        self.assertEqual(list(app.read_cells()), [str(number) for number in range(1, 34)])
        numbered = self.look_at("5")

        app.activate("win.hole-numbers")
        app.wait_for_cell("d2", "d2, peg, can jump to d4")
        self.assertEqual(len({*bare, *numbered, *self.look_at("d2")}), 3)

    def test_numbers_are_kept_and_their_labels_can_be_hidden(self):
        app = self.app
        app.preferences.open()
        app.focus()
        app.key("alt+u")
        app.wait(lambda: app.get_state("win.hole-names"), "the labels")
        app.key("alt+n")
        app.wait(lambda: not app.get_state("win.hole-names"), "the labels to go")
        app.restart()
        app.wait_for_cell("5", "5, peg, can jump to 17")
        self.assertFalse(app.get_state("win.hole-names"))

    def test_a_numbered_game_is_copied_in_letters(self):
        app = self.app
        app.activate("win.board", "english=g4")
        app.activate("win.hole-numbers")
        app.find("32 pegs · finish in hole 20")
        app.play("5-17")
        app.activate("win.copy-notation")
        app.wait(lambda: "d2-d4" in self.display.get_clipboard(), "the jump in letters")


class Advice(GuiTest):
    def test_the_cost_of_a_hint_is_told_once_where_there_is_a_crown(self):
        def ask_for_hint():
            app.activate("win.hint")
            return app.wait_for_text("Follow the arrow")

        app = self.start(clock="2026-03-15 12:00:00")
        app.activate("win.board", "triangle-15:x/x./.../..../....x")  # It cannot be won.
        self.assertNotRegex(ask_for_hint(), HINT_COST)
        app.activate("win.today")
        app.wait_for_text("par 7")
        self.assertRegex(ask_for_hint(), HINT_COST)

        app.restart()
        app.activate("win.day", "2026-03-14")
        app.find("Saturday 14 March")
        app.wait_for_text("par ")
        self.assertNotRegex(ask_for_hint(), HINT_COST)

    def test_a_stuck_peg_says_why_and_practice_is_offered_for_the_last_undo(self):
        app = self.start()
        app.click_hole("c1")
        app.wait_for_text("no empty hole to land in")
        app.activate("win.board", "triangle-15:x/x./.../..../....x")
        app.click_hole("e5")
        app.wait_for_text("no neighbour to jump over")

        app.activate("win.board", "english")
        for _ in range(10):
            self.assertEqual(app.game.practice_offer.find_all(), [])
            app.play("d2-d4")
            app.activate("win.undo")
        app.game.practice_offer.find()
        app.play(DEAD_END)
        app.result.practice.click()
        app.game.undo(None).click()
        app.wait_for_text("27 pegs")


if __name__ == "__main__":
    main()
