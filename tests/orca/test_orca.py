# SPDX-License-Identifier: GPL-3.0-or-later
"""The screen reader's games, heard through the real Orca. build-aux/check-orca runs them."""

import test_screen_reader
from harness import main
from orca_log import Orca


class Games(test_screen_reader.Games):
    def make_listener(self, session):
        return Orca(session)


if __name__ == "__main__":
    main()
