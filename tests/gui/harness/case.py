# SPDX-License-Identifier: GPL-3.0-or-later
"""The base class and the entry point of every test file."""

import os
import sys
import unittest
from pathlib import Path
from typing import Any

from .app import App
from .display import Display
from .session import Session

_SKIPPED = 77  # as Meson understands it


class GuiTest(unittest.TestCase):
    display: Display
    display_size = 1700, 1100

    @classmethod
    def setUpClass(cls) -> None:
        cls.display = Display(*cls.display_size)
        cls.addClassCleanup(cls.display.close)

    def prepare(self, home: Path | None = None, **options: Any) -> App:
        """A new player's app, not yet started. Process lists the options."""
        session = Session(self.display, home)
        self.addCleanup(session.close)
        app = App(session, **options)
        self.addCleanup(app.quit)
        return app

    def start(self, *args: str, **options: Any) -> App:
        app = self.prepare(**options)
        app.start(*args)
        return app

    def tearDown(self) -> None:
        if folder := os.environ.get("PEGWISE_PICTURES"):
            self.display.screenshot(Path(folder) / f"{self.id().split('.', 1)[1]}.png")


def main() -> None:
    """A failure stops the file, since its cause would make each later test wait in vain too."""
    failfast = "PEGWISE_KEEP_GOING" not in os.environ
    result = unittest.main(exit=False, verbosity=2, failfast=failfast).result
    if not result.wasSuccessful():
        sys.exit(1)
    sys.exit(_SKIPPED if result.skipped else 0)
