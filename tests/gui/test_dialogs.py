# SPDX-License-Identifier: GPL-3.0-or-later
"""Dialogs that open or close at a bad moment."""

import random
import re
import time

from harness import OVERWRITE_FREED_MEMORY, GuiTest, main
from harness.tools import NO_DIAGNOSTICS

# libadwaita 1.9 causes this, to no harm, of a resize in a dialog's first frames.
LIBADWAITAS_OWN_WARNING = r"Trying to snapshot Adw\w+ \w+ without a current allocation"


class Dialogs(GuiTest):
    def test_the_window_can_be_resized_while_one_closes_under_the_mouse(self):
        app = self.start(animations=True, settings={"window-width": 400, "window-height": 620},
                         env={**OVERWRITE_FREED_MEMORY, **NO_DIAGNOSTICS,
                              "G_DEBUG": "fatal-criticals"})
        chance = random.Random(1)
        for width in (470, 400) * 15:  # Either side of where a dialog becomes a bottom sheet.
            app.activate(chance.choice([app.preferences, app.shortcuts, app.about]).action)
            time.sleep(chance.choice([0, 0.05, 0.2]))
            app.display.xdotool("windowsize", app.window, width, 620)
            time.sleep(chance.choice([0, 0.05, 0.2]))
            app.display.xdotool("mousemove", 20, 400, "mouseup", 1, "mousemove", 200, 600,
                                "mousedown", 1)
        # Off the Daily tab, or its click could come after the action.
        app.display.xdotool("mousemove", 20, 400)
        app.drop()
        app.activate("win.board", "triangle-15")
        app.wait_for_text("14 pegs")
        app.quit()
        self.assertEqual([line for line in app.log.splitlines()
                          if "WARNING" in line and not re.search(LIBADWAITAS_OWN_WARNING, line)],
                         [])

    def test_one_closes_an_open_menu(self):
        app = self.start(env=NO_DIAGNOSTICS)
        app.header.menu.click()
        app.header.statistics.find()
        app.activate(app.shortcuts.action)
        app.header.statistics.wait_until_gone()
        app.key("Return")


if __name__ == "__main__":
    main()
