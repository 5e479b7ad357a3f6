# SPDX-License-Identifier: GPL-3.0-or-later
"""What only the newest toolkit has, or tells: reduced motion, accent colours, and its uploads."""

import re
import time

from harness import GuiTest, cli, main
from harness.tools import OPENGL, find_twin, run_tool

# It prints a line for each frame.
COUNTING_FRAMES = [find_twin("timed-game")]
QUIET_SECONDS = 0.7


def count_in_log(app, word, act):
    """From the act until the window is still again."""
    def is_still():
        n_frames = app.log.count("frame ")
        time.sleep(QUIET_SECONDS)
        return app.log.count("frame ") == n_frames

    app.wait(is_still, "a still window")
    before = len(app.log)
    act()
    app.wait(lambda: "frame " in app.log[before:] and is_still(), "a frame, and then no more")
    return app.log[before:].count(word)


class NewestDesktop(GuiTest):
    def count_frames_of_a_win(self, **options):
        app = self.start(command=COUNTING_FRAMES, animations=True, **options)
        app.activate("win.board", "square:xx.")
        n_frames = count_in_log(app, "frame ", lambda: app.play_at_once("a1-c1"))
        app.quit()
        return n_frames

    def test_reduced_motion_stills_the_board(self):
        self.assertGreater(self.count_frames_of_a_win(), 10)
        self.assertLess(self.count_frames_of_a_win(reduced_motion=True), 10)

    def read_peg_colour(self, accent):
        app = self.start(env={"ADW_DEBUG_ACCENT_COLOR": accent})
        picture = app.session.folder / "picture.png"
        x, y = app.locate_hole("c1")
        app.screenshot(picture)
        self.display.screenshot(picture, (x, y, 1, 1))
        app.quit()
        return [int(level) for level in run_tool(
            "convert", picture, "-format", "%[fx:int(255*r)] %[fx:int(255*g)]", "info:").split()]

    def test_pegs_take_the_accent_colour_unless_it_is_green(self):
        red, green = self.read_peg_colour("red")
        self.assertGreater(red, green + 50)
        self.assertEqual(self.read_peg_colour("green"), self.read_peg_colour("blue"))

    def test_a_steady_animation_uploads_nothing(self):
        app = self.start(command=COUNTING_FRAMES, animations=True, size=(500, 600),
                         clock="2027-03-01 12:00:00", env={**OPENGL, "GSK_DEBUG": "verbose"})
        jumps = cli("solve", cli("daily", "2027-03-01")[0]["puzzle"])[0]["solution"].split()

        def undo_and_redo():
            for action in "win.undo", "win.redo":
                app.activate(action)
                time.sleep(QUIET_SECONDS)

        self.assertGreater(count_in_log(app, "upload-texture",
                                        lambda: app.activate("win.page", "daily")), 0)
        app.play(" ".join(jumps[:-1]))
        count_in_log(app, "upload-", undo_and_redo)
        self.assertEqual(count_in_log(app, "upload-texture", undo_and_redo), 0)
        self.assertEqual(re.findall("upload-cairo (?!.* glyph ).*", app.log), [])


if __name__ == "__main__":
    main()
