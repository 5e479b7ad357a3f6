# SPDX-License-Identifier: GPL-3.0-or-later
"""Every level of the Journey, played in the window from the first to the last by Next."""

import re
from collections import Counter

from harness import GuiTest, cli, main

# These come before par is explained.
N_WITHOUT_CROWNS = 3


class WholeJourney(GuiTest):
    def test_next_leads_through_every_level(self):
        levels = cli("levels", "journey")
        sizes = Counter(level["chapter"] for level in levels)
        played = Counter()
        app = self.start(size=(360, 600))
        button = app.game.invitation.find()

        for level in levels:
            played[level["chapter"]] += 1
            app.click_at(app.locate(button))
            app.find(f"{played[level['chapter']]} of {sizes[level['chapter']]}", "label")
            app.play_at_once(level["solution"])
            button = (app.result.harder if level is levels[-1] else app.result.next).find()

        app.wait_for_text("Journey Complete!")
        app.restart()
        app.journey.open()
        crowns = sum(level.get("par", "").isdigit() for level in levels[N_WITHOUT_CROWNS:])
        app.find(re.compile(f"^{len(levels)} of {len(levels)} done · {crowns} crowns?$"))


if __name__ == "__main__":
    main()
