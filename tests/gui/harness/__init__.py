# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real Pegwise as a player would, on a display, buses and homes of its own.

    class Undo(GuiTest):
        def test_undo_takes_a_jump_back(self):
            app = self.start()
            app.play("d6-d4")
            app.game.undo(10).click()
            app.wait_for_cell("d4", "d4, empty")

Start with pages.py and app.py. To run one file by hand, and keep a picture of how each test ended:

    PEGWISE=BUILD/src/app/pegwise PEGWISE_CLI=BUILD/src/cli/pegwise-cli \\
    PEGWISE_PICTURES=FOLDER /usr/bin/python3 tests/gui/test_mouse.py

A failure stops the file, unless PEGWISE_KEEP_GOING is set.
"""

from .accessibility import Listener
from .app import App
from .case import GuiTest, main
from .display import Display
from .facts import BERGHOLT, DEAD_END, cli, jumps
from .probe import glance, read_layout
from .session import Session
from .tools import OVERWRITE_FREED_MEMORY, MissingTool, build_locale, wait_until

__all__ = [
    "App", "BERGHOLT", "DEAD_END", "Display", "GuiTest", "Listener", "MissingTool",
    "OVERWRITE_FREED_MEMORY", "Session", "build_locale", "cli", "glance", "jumps", "main",
    "read_layout", "wait_until",
]
