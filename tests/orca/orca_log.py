# SPDX-License-Identifier: GPL-3.0-or-later
"""The real Orca, with its debugging log in place of a voice."""

import re
import time

from harness import Session, wait_until
from harness.accessibility import INTERRUPTION

_QUIET_SECONDS = 0.25

# No synthesiser, no echo of keys, and a log that can be read while it grows.
_CUSTOMIZATIONS = """
from orca import debug, settings
settings.speechServerFactory = None
settings.speechFactoryModules = []
settings.enableKeyEcho = False
debug.debugFile.reconfigure(line_buffering=True)
"""
_ENTRY = re.compile(
    r"SPEECH OUTPUT: '(?P<text>.*?)' ?(?:\{|None|voice=|$)|DEFAULT: Interrupting presentation",
    re.DOTALL | re.MULTILINE)


class Orca:
    """It does not start beside another Orca of the same user."""

    def __init__(self, session: Session):
        preferences = session.folder / "orca"
        preferences.mkdir()
        (preferences / "orca-customizations.py").write_text(_CUSTOMIZATIONS)
        self._log = preferences / "log"
        self._log.touch()
        self._offset = 0
        session.spawn("orca", "--user-prefs", preferences, "--debug-file", self._log,
                      "--disable", "braille", LANG="C.UTF-8", PATH="/usr/bin:/bin")
        wait_until(lambda: "Screen reader on." in self.take_speech(), "Orca to start")

    def take_speech(self) -> list[str]:
        """What was spoken since the last call, once Orca has come to rest."""
        size = -1
        while size != (size := self._log.stat().st_size):
            time.sleep(_QUIET_SECONDS)
        with self._log.open("rb") as log:
            log.seek(self._offset)
            news = log.read(size - self._offset).decode(errors="replace")
        self._offset = size
        return [INTERRUPTION if entry["text"] is None else " ".join(entry["text"].split())
                for entry in _ENTRY.finditer(news)]
