# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games by keyboard alone, judged only by what a screen reader is told."""

import re

from harness import BERGHOLT, GuiTest, Listener, cli, jumps, main
from harness.tools import NO_DIAGNOSTICS

SCREENS = ["about", "archive", "challenges", "choose-board", "editor", "games-in-progress", "help",
           "journey", "leaderboards", "new-puzzle", "preferences", "puzzles", "shortcuts",
           "solve-my-board", "statistics"]
CONTROLS = {"button", "cell", "check box", "combo box", "list item", "slider", "tab"}


class ScreenReader(GuiTest):
    def listen(self, **options):
        self.app = self.prepare(**options)
        self.listener = Listener(self.app.session.accessibility_bus)
        self.app.start()
        self.speech = ""

    def hear(self, pattern):
        """Waits for words that follow those heard last."""
        def find():
            self.speech += "".join(f"{text}\n" for text in self.listener.take_speech())
            return re.search(pattern, self.speech, re.MULTILINE)

        try:
            match = self.app.wait(find, f"the words {pattern!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}\nSpoken instead:\n{self.speech}") from None
        self.speech = self.speech[match.end():]

    def jump(self, start, end):
        self.app.key_hole(start)
        self.hear(rf"^{start}, [a-z ]*peg, selected, can jump to .*{end}")
        self.app.walk_to(end)
        self.hear(rf"^{end}, empty, the selected peg can land here")
        self.app.key("space")
        self.hear(rf"Jumped from {start} to {end}\.")

    def test_a_classic_game(self):
        self.listen()
        self.app.key("Left")
        self.hear("^c4, peg$")
        self.app.key_hole("d3")
        self.hear("That peg cannot move")
        self.app.key_hole("d2")
        self.hear("^d2, peg, selected")
        self.app.key("Escape")
        self.hear("^d2, peg, can jump to d4$")

        for left, (start, end) in zip(range(31, 0, -1), jumps(BERGHOLT)):
            self.jump(start, end)
            self.hear(rf"\A {left} pegs? (is|are) left\.")
        self.hear("Perfect Finish! · crown · Rank: Sage · 18 moves")

        self.app.key("ctrl+z")
        self.hear(r"Took back the jump from b4 to d4\. 2 pegs are left\.")
        self.app.key("ctrl+h")
        self.hear(r"Jump from b4 to d4\. It leads to a perfect finish\.")

    def test_a_daily(self):
        (daily,) = cli("daily", "2027-03-01", "--solutions")
        self.listen(clock="2027-03-01 12:00:00")
        self.app.key("alt+2")
        self.hear("^a1, empty")
        self.app.key("Down")
        self.hear("^[ab]2, blue square peg")

        for start, end in jumps(daily["solution"]):
            self.jump(start, end)
        self.hear(r"\d+ pegs popped\. 0 pegs are left\.")
        self.hear(f"Cleared in Par! · 3 stars, crown · {daily['par']} moves")

    def test_a_review(self):
        self.listen()
        self.app.activate("win.board", "english:.../.x./..xxx../...x.../...x.../.../...")
        self.app.play("d3-b3 d4-d6")
        self.app.review.open()
        self.app.review.reason.press()
        self.hear("the pegs in d2, b3, e3, d6 can never jump")
        self.app.review.find_better.press()
        self.hear("^Your turn")
        self.jump("d5", "d3")
        self.hear("^Yes, that works!")

    def test_every_control_has_a_name(self):
        app = self.start(env=NO_DIAGNOSTICS)
        for screen in SCREENS:
            with self.subTest(screen):
                app.activate(f"win.{screen}")
                if screen == "about" and not app.find_all(role="dialog"):
                    print("Not checked: the older libadwaita's About window has unnamed buttons")
                    continue
                # The rows of libadwaita's shortcuts dialog do nothing, and it gives them no name.
                roles = CONTROLS - {"list item"} if screen == "shortcuts" else CONTROLS
                # Older GTK names a widget that has no name after its type.
                self.assertEqual(
                    [node for node in app.find_all(re.compile("^(|(Gtk|Adw|Pw)[A-Z].*)$"))
                     if node.role in roles], [])


if __name__ == "__main__":
    main()
