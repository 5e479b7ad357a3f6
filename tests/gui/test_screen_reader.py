# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games by keyboard alone, judged only by what a screen reader is told."""

import re

from harness import BERGHOLT, GuiTest, Listener, cli, jumps, main
from harness.accessibility import INTERRUPTION
from harness.facts import find_level
from harness.tools import NO_DIAGNOSTICS

SCREENS = ["about", "archive", "challenges", "choose-board", "editor", "games-in-progress", "help",
           "journey", "leaderboards", "new-puzzle", "preferences", "puzzles", "shortcuts",
           "solve-my-board", "statistics"]
CONTROLS = {"button", "cell", "check box", "combo box", "list item", "slider", "tab"}
CELL_NAME = r"[a-z]\d, .*"


class Spoken(GuiTest):
    def make_listener(self, session):
        return Listener(session.accessibility_bus)

    def listen(self, **options):
        self.app = self.prepare(**options)
        self.listener = self.make_listener(self.app.session)
        self.app.start()
        self.speech = ""

    def wait_for_speech(self, find, what):
        def listen_and_find():
            self.speech += "".join(f"{text}\n" for text in self.listener.take_speech())
            return find()

        try:
            return self.app.wait(listen_and_find, what)
        except AssertionError as error:
            raise AssertionError(f"{error}\nSpoken instead:\n{self.speech}") from None

    def hear(self, pattern):
        """Waits for words that follow those heard last."""
        match = self.wait_for_speech(lambda: re.search(pattern, self.speech, re.MULTILINE),
                                     f"the words {pattern!r}")
        self.speech = self.speech[match.end():]

    def hear_only(self, pattern, cut_off=CELL_NAME):
        """All that is said to its end, so nothing comes twice. Orca adds a full stop."""
        def is_heard():
            words = " ".join(self.speech.rpartition(INTERRUPTION)[2].split())
            return re.fullmatch(rf"(?:{pattern})\.?", words)

        for _ in "heard", "and nothing after it":
            self.wait_for_speech(is_heard, f"only the words {pattern!r}")
            self.app.wait_until_idle()
        for line in self.speech.rpartition(INTERRUPTION)[0].splitlines():
            self.assertRegex(line, f"^(|{INTERRUPTION}|{cut_off})$", "It was cut off")
        self.speech = ""

    def press(self, key):
        """Any Orca breaks off at a key."""
        self.app.wait_until_idle()
        self.wait_for_speech(lambda: True, "nothing")
        self.speech += f"{INTERRUPTION}\n"
        self.app.key(key)

    def choose(self, hole):
        self.app.walk_to(hole)
        self.press("space")

    def aim(self, start, end):
        self.choose(start)
        self.hear_only(rf"{start}, [a-z ]*peg, selected, can jump to [^.]*{end}(?!.*selected)[^.]*")
        self.app.walk_to(end)
        self.hear_only(rf"{end}, empty, the selected peg can land here[^.]*")

    def jump(self, start, end, rest=r"(\d+ pegs popped\. )?\d+ pegs are left"):
        self.aim(start, end)
        self.app.key("space")
        self.hear_only(rf"({end}, [^.]*\.? )?Jumped from {start} to {end}\. {rest}")


class Games(Spoken):
    """tests/orca plays these with the real Orca."""

    def begin(self):
        """Orca can miss the first focus of a window."""
        self.app.key("Up")
        self.hear_only("d3, peg", cut_off=".*")
        self.app.key("Down")
        self.hear_only("d4, empty")

    def test_a_level(self):
        ((start, end),) = jumps(find_level("first-jumps", id="jump")["solution"])
        self.listen(animations=True)
        self.begin()
        self.app.level.enter("jump")
        self.hear_only(rf"c1, empty\.? First Jumps 1 of \d+ The Jump A peg jumps [^.]*\. [^.]*\. "
                       rf"The arrow goes from {start} to {end}", cut_off=".*")
        self.aim(start, end)
        self.app.key("space")
        self.hear(rf"Jumped from {start} to {end}\. 1 peg is left\.")
        self.hear_only(r"Next( (push )?button\.)? Level Passed!")
        self.app.key("Return")
        self.hear("One Peg Wins")

    def test_a_classic_game(self):
        self.listen()
        self.begin()
        self.app.key("Left")
        self.hear_only("c4, peg")
        self.choose("d3")
        self.hear_only(r"(d3, peg\.? )?That peg cannot move")
        self.choose("d2")
        self.hear_only("d2, peg, selected, can jump to d4")
        self.app.key("Escape")
        self.hear_only("d2, peg, can jump to d4")

        *most, last = jumps(BERGHOLT)
        for left, jump in zip(range(31, 1, -1), most):
            self.jump(*jump, f"{left} pegs are left")
        self.jump(*last, r"1 peg is left\. Perfect Finish! · crown · Rank: Sage · 18 moves[^!]*")

        self.app.key("ctrl+z")
        self.hear_only(r"(d4, empty\.? )?Took back the jump from b4 to d4\. 2 pegs are left")
        self.app.key("ctrl+h")
        self.hear(r"Jump from b4 to d4\. It leads to a perfect finish\.")

    def test_a_lost_game_and_a_toast(self):
        self.listen()
        self.begin()
        self.app.activate("win.board", "english:.../.x./..xxx../...x.../...x.../.../...")
        self.hear("d4, peg, can jump to d6\\.?")
        self.app.read_cells()
        self.jump("d3", "b3")
        self.app.key("ctrl+n")
        self.hear_only(r"(b3, empty\.? )?(New game started|"
                       "A toast appeared: New game started, has a button: Restore)")
        self.jump("d3", "b3")
        self.jump("d4", "d6", r"4 pegs are left\. No peg can jump\. 4 Pegs Left · 2 moves")

    def test_a_daily(self):
        (daily,) = cli("daily", "2027-03-01", "--solutions")
        self.listen(clock="2027-03-01 12:00:00")
        self.begin()
        self.app.key("alt+2")
        self.hear_only(r"a1, empty\.? Monday 1 March Daily 425 · gentle")
        self.app.key("Down")
        self.hear_only("[ab]2, blue square peg[^.]*")

        *most, last = jumps(daily["solution"])
        for jump in most:
            self.jump(*jump)
        self.jump(*last, r"\d+ pegs popped\. 0 pegs are left\. "
                         f"Cleared in Par! · 3 stars, crown · {daily['par']} moves[^!]*")


class Screens(Spoken):
    def test_a_review(self):
        self.listen()
        self.app.activate("win.board", "english:.../.x./..xxx../...x.../...x.../.../...")
        self.app.play("d3-b3 d4-d6")
        self.app.review.open()
        self.app.review.reason.press()
        self.hear("the pegs in d2, b3, e3, d6 can never jump")
        self.app.review.find_better.press()
        self.hear("^Your turn")
        self.app.key_hole("d5")
        self.hear("^d5, peg, selected")
        self.app.key_hole("d3")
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
