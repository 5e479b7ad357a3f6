# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing with real touch events, on a headless Wayland compositor."""

import time

from harness import GuiTest, Session, main, read_layout
from harness.controls import MenuItem
from harness.tools import NO_DIAGNOSTICS
from harness.touchscreen import TouchApp
from tour import SIZES, click_close, go_everywhere


class Touch(GuiTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        session = Session(cls.display)
        cls.addClassCleanup(session.close)
        cls.app = TouchApp(session, (600, 700), settings={"invite-to-journey": "false"})
        cls.screen = cls.app.screen
        cls.addClassCleanup(cls.app.quit)
        cls.app.start()

    def setUp(self):
        self.app.activate("win.new-game")
        self.start_pegs = self.app.read_pegs()

    def carry(self, *holes):
        self.screen.down(self.app.locate_hole(holes[0]))
        self.app.wait_for_cell(holes[0], "selected")
        for hole in holes[1:]:
            self.screen.move(self.app.locate_hole(hole))

    def assert_put_back(self):
        self.app.wait_for_cell("d2", "d2, peg, can jump to d4")
        self.app.play("d6-d4", self.app.click_hole)
        self.assertEqual(self.app.read_pegs(), self.start_pegs ^ {"d6", "d5", "d4"})

    def test_one_tap_selects_once_and_the_next_jumps(self):
        self.app.play("d2-d4 f3-d3", self.app.click_hole)
        self.app.wait_for_text("30 pegs")

    def test_a_second_tap_puts_the_peg_down(self):
        self.app.click_hole("d2")
        self.app.wait_for_cell("d2", "selected")
        self.app.click_hole("d2")
        self.assert_put_back()

    def test_a_drag_jumps_once(self):
        self.carry("d2", "d3", "d4")
        self.screen.up()
        self.app.wait_for_pegs(self.start_pegs ^ {"d2", "d3", "d4"})

    def test_a_drop_elsewhere_puts_the_peg_back(self):
        self.carry("d2", "e3", "g3")
        self.screen.up()
        self.assert_put_back()

    def test_a_second_finger_cancels_a_drag(self):
        for lifted_first in (0, 1):
            with self.subTest(lifted_first=lifted_first):
                self.setUp()
                self.carry("d2", "d3", "d4")
                self.screen.down(self.app.locate_hole("f4"), finger=1)
                self.app.wait_for_cell("d2", "d2, peg, can jump to d4")
                self.screen.up(lifted_first)
                self.screen.up(1 - lifted_first)
                self.assert_put_back()


class Phone(GuiTest):
    def start_phone(self, size):
        session = Session(self.display)
        self.addCleanup(session.close)
        app = TouchApp(session, size, probed=True, env=NO_DIAGNOSTICS)
        self.addCleanup(app.quit)
        app.start()
        app.plug_in(app.screen.click)
        return app

    def visit_every_page(self, app):
        def use(control):
            if isinstance(control, MenuItem):
                # mutter 43 refuses newer GTK a popover for a finger that has already lifted.
                app.screen.click(app.locate(app.find(control.menu, "button")))
                control.find()
                while (item := read_layout(app).find(control.name)).visibility == "scrolled":
                    app.scroll_at((round(item.middle[0]), 200), 100)
                # Under mutter 48 a menu can miss a tap that takes no time at all.
                app.screen.down(tuple(map(round, item.middle)))
                time.sleep(0.1)
                app.screen.up()
            else:
                control.click()

        go_everywhere(app, use, leave_page=lambda: app.click("Back"),
                      leave_dialog=lambda: click_close(app))

    def test_upright_every_page_is_reached_and_left(self):
        self.visit_every_page(self.start_phone(SIZES["narrow"]))

    def test_sideways_too_and_one_tap_makes_an_only_jump(self):
        app = self.start_phone(SIZES["low"])
        self.visit_every_page(app)

        app.preferences.open()
        app.preferences.one_tap.click()
        app.wait(lambda: "checked" in app.preferences.one_tap.find().read_states(), "the switch")
        click_close(app)
        app.preferences.wait_until_gone()
        pegs = app.read_pegs()
        app.click_hole("d2")
        app.wait_for_pegs(pegs ^ {"d2", "d3", "d4"})
        app.game.undo(10).click()
        app.wait_for_pegs(pegs)


if __name__ == "__main__":
    main()
