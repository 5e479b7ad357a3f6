# SPDX-License-Identifier: GPL-3.0-or-later
"""Getting from page to page, and what stays as it was meanwhile."""

import re

from harness import GuiTest, glance, main, read_layout
from harness.accessibility import matches
from harness.controls import MenuItem
from harness.tools import NO_DIAGNOSTICS
from tour import SIZES, click_close, go_everywhere

MOST_STEPS = 60
TABS = ["Classic", "Daily", "Puzzles"]
HOLE = re.compile(r"^[a-z]\d, ")


class Keyboard(GuiTest):
    def setUp(self):
        self.app = self.start(probed=True, env=NO_DIAGNOSTICS)

    def read_focus(self):
        return [widget for widget in glance(self.app).widgets if widget.has_focus]

    def step_to(self, name, key):
        trail = []
        while not matches(name, focus := glance(self.app).focus):
            trail.append(focus)
            self.assertLess(len(trail), MOST_STEPS, f"{key} never leads to {name!r}: {trail}")
            before = self.read_focus()
            self.app.key(key)
            self.app.wait(lambda before=before: self.read_focus() != before, f"{key} from {focus}")

    def use(self, control):
        key = "Tab"
        if isinstance(control, MenuItem):
            key = "Down"
            if control.menu == self.app.header.menu.name:
                self.app.key("F10")
            else:
                self.use(self.app.game.control(control.menu))
            control.find()
        elif control.name in TABS:
            # On newer libadwaita the tabs are one stop together.
            self.step_to(re.compile(f"^({'|'.join(TABS)})$"), "Tab")
            is_ahead = TABS.index(control.name) > TABS.index(glance(self.app).focus)
            key = "Right" if is_ahead else "Left"
        read_layout(self.app)
        self.step_to(control.name, key)
        self.app.key("Return")

    def escape(self):
        self.app.focus()
        self.app.key("Escape")

    def test_every_page_is_reached_and_left(self):
        def use(control):
            self.app.focus()
            self.use(control)

        go_everywhere(self.app, use, self.escape, self.escape)

    def test_the_short_main_menu_gives_the_focus_back_to_the_board(self):
        app = self.app

        def open_menu():
            app.key("F10")
            app.header.about.find()
            app.wait(lambda: not HOLE.match(glance(app).focus), "the focus in the menu")

        def pick_up(hole):
            app.header.about.wait_until_gone()
            app.key("Left", "space")
            app.wait_for_cell(hole, "selected")

        app.walk_to("g4")
        open_menu()
        self.assertLessEqual(len(app.find_all(role="menu item")), 7)
        app.key("Escape")
        pick_up("f4")

        app.walk_to("c4")
        open_menu()
        self.step_to(app.header.paste.name, "Down")
        app.key("Return")
        pick_up("b4")

    def test_alt_3_shows_puzzles_but_the_app_reopens_on_a_board(self):
        app = self.app
        app.key("alt+2", "alt+3")
        app.puzzles.wait_until_shown()
        self.assertEqual(app.get_state("win.page"), "puzzles")
        app.restart()
        app.game.wait_until_shown()
        self.assertEqual(app.get_state("win.page"), "daily")


class Views(GuiTest):
    def test_a_page_keeps_its_scroll_position(self):
        app = self.start(probed=True, size=SIZES["low"])
        last = app.puzzles.in_progress
        app.puzzles.open()
        self.assertEqual(read_layout(app).find(last.name).visibility, "scrolled")
        app.scroll_at(app.locate(last.find().scroll_pane), 2000)
        app.wait(lambda: read_layout(app).find(last.name).visibility == "whole", "the last row")
        box = read_layout(app).find(last.name).box

        for leave, come_back in ((lambda: app.activate("win.page", "classic"), app.puzzles.open),
                                 (app.statistics.open, app.statistics.leave)):
            leave()
            app.puzzles.wait_until_gone()
            come_back()
            app.puzzles.wait_until_shown()
            self.assertEqual(read_layout(app).find(last.name).box, box)

    def test_a_change_of_page_leaves_no_stale_pixels(self):
        app = self.start(size=(600, 760))
        changed, fresh = app.session.folder / "changed.png", app.session.folder / "fresh.png"
        for action, target in (("win.page", "daily"), ("win.page", "puzzles"),
                               ("win.page", "classic"), ("win.editor", None), ("win.back", None)):
            app.activate(action, target)
            app.screenshot(changed)
            # With no compositor, what has been off the screen must be drawn anew.
            self.display.xdotool("windowmove", "--sync", app.window, *self.display.size,
                                 "windowmove", "--sync", app.window, 0, 0)
            app.screenshot(fresh)
            self.assertTrue(changed.read_bytes() == fresh.read_bytes(), f"after {action} {target}")

    def test_dialogs_can_be_closed_where_the_desktop_hides_window_buttons(self):
        app = self.start(can_close=False, env=NO_DIAGNOSTICS)
        self.assertEqual(app.find_all("Close", "button"), [])
        for dialog in app.preferences, app.shortcuts, app.about, app.help:
            dialog.open()
            app.focus()
            click_close(app)
            dialog.wait_until_gone()


if __name__ == "__main__":
    main()
