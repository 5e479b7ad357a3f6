# SPDX-License-Identifier: GPL-3.0-or-later
"""The rescue command."""

import signal
import unittest

from cli import interrupt, run

STUCK = "english:.xx/..x/xxx.x../x.xx.../..x..x./.../x.."
UNDECIDABLE = "wiegleb@e1=e1"


class Rescue(unittest.TestCase):
    def rescue(self, position, goal=""):
        """Checks both runs with the verify command."""
        result = run("rescue", position + goal)
        self.assertEqual((result.status, result.err), (0, ""))
        record = result.record
        self.assertEqual(list(record), ["back", "puzzle", "jumps", "solution"])

        start, equals, holes = record["puzzle"].partition("=")
        self.assertEqual(equals + holes, goal)
        self.assertEqual(run("verify", start, stdin=record["jumps"]).record["position"], position)
        self.assertEqual(record["jumps"].count("-"), int(record["back"]))
        solved = run("verify", record["puzzle"], stdin=record["solution"])
        self.assertEqual(solved.record["reached"], "yes")
        return record

    def test_a_lost_position_with_each_kind_of_goal(self):
        for position, goal, back in [
            (STUCK, "", "2"),
            (STUCK, "=any", "2"),
            (STUCK, "=d4", "2"),
            (STUCK, "=c4,e4", "2"),
        ]:
            with self.subTest(position + goal):
                self.assertEqual(run("solve", position + goal).status, 1)
                self.assertEqual(self.rescue(position, goal)["back"], back)

    def test_a_winnable_puzzle_is_written_hole_by_hole(self):
        record = run("rescue", "triangle-15=a1").record
        self.assertEqual(record["puzzle"], "triangle-15:./xx/xxx/xxxx/xxxxx=a1")
        self.assertEqual((record["back"], record["jumps"]), ("0", ""))
        self.assertEqual(record["solution"].count("-"), 13)

    def test_a_last_peg_off_the_target(self):
        record = self.rescue("english:.x./.../......./......./......./.../...", "=d4")
        self.assertEqual((record["jumps"], record["solution"]), ("d3-d1", "d2-d4"))

    def test_pegs_that_stand_on_the_goal_need_nothing(self):
        for puzzle in ["square:.x.", "square:.x.=b1", "square:x.x=a1,c1"]:
            record = run("rescue", puzzle).record
            self.assertEqual(record, {"back": "0", "puzzle": puzzle, "jumps": "", "solution": ""})

    def test_a_rescue_leaves_a_jump_to_make(self):
        self.assertEqual(run("rescue", "square:..x=a1,b1").status, 1)

    def test_none(self):
        for puzzle in ["french@d4", "english=c3", "square:...", "square:xxx", "square:x.x"]:
            with self.subTest(puzzle):
                result = run("rescue", puzzle)
                self.assertEqual((result.status, result.record), (1, {"back": "none"}))

    def test_undecided(self):
        result = run("rescue", UNDECIDABLE, "--time-limit", "0.1")
        self.assertEqual((result.status, result.record), (3, {"back": "unknown"}))

    def test_bad_usage_names_the_cause(self):
        for args, cause in [
            ([], "too few arguments"),
            (["klingon"], "'pegwise-cli boards' lists the boards"),
            (["english=a1"], "no hole 'a1'"),
            (["english", "--time-limit", "soon"], "--time-limit needs a number"),
            (["hop-triangle:./12/.../..../....."], "this is a Peg Hop puzzle"),
        ]:
            with self.subTest(args):
                result = run("rescue", *args)
                self.assertEqual((result.status, result.out), (2, ""))
                self.assertIn(cause, result.err)

    def test_a_terminal_shows_progress_and_ctrl_c_stops(self):
        stopped = interrupt("Looking for a rescue: ", "rescue", UNDECIDABLE, "--time-limit", "100")
        self.assertEqual(stopped, (-signal.SIGINT, ""))


if __name__ == "__main__":
    unittest.main()
