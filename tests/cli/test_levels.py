# SPDX-License-Identifier: GPL-3.0-or-later
"""levels, grade and make-levels."""

import unittest

from cli import run

CROSS = "english:.../.x./..xxx../...x.../...x.../.../...=d4"


class Levels(unittest.TestCase):
    def test_keys(self):
        first = run("levels", "journey").records[0]
        self.assertEqual(first, {
            "pack": "journey", "chapter": "first-jumps", "level": "jump",
            "puzzle": "english:.../.../......./.xx..../......./.../...=any",
            "solution": "b4-d4", "moves": "1", "par": "1", "difficulty": "0",
        })

    def test_without_a_pack_both_are_listed(self):
        both = run("levels", "journey").records + run("levels", "challenges").records
        self.assertEqual(run("levels").records, both)
        self.assertEqual(len({level["level"] for level in both}), len(both))

    def test_every_solution_is_verified(self):
        for level in run("levels").records:
            with self.subTest(level["level"]):
                record = run("verify", level["puzzle"], stdin=level["solution"]).record
                self.assertEqual((record["reached"], record["moves"]), ("yes", level["moves"]))

    def test_a_par_that_is_not_proven_is_left_out(self):
        unproven = [level for level in run("levels").records if "par" not in level]
        self.assertEqual({level["chapter"] for level in unproven}, {"giants"})
        for level in unproven:
            self.assertLess(int(level["at-least"]), int(level["moves"]))

    def test_unknown_pack(self):
        result = run("levels", "jorney")
        self.assertEqual((result.status, result.out), (2, ""))
        self.assertIn("unknown pack 'jorney'", result.err)


class Grade(unittest.TestCase):
    def test_the_same_on_every_run(self):
        for _ in range(2):
            self.assertEqual(run("grade", CROSS).record["difficulty"], "14")

    def test_full_boards_differ(self):
        boards = "diamond-13", "triangle-15", "english"
        grades = [int(run("grade", board).record["difficulty"]) for board in boards]
        self.assertEqual(grades, sorted(set(grades)))

    def test_the_goal_counts(self):
        anywhere, home = (run("grade", f"triangle-15={goal}").record for goal in ("any", "a1"))
        self.assertLess(int(anywhere["difficulty"]), int(home["difficulty"]))

    def test_bad_puzzle(self):
        result = run("grade", "english@z9")
        self.assertEqual((result.status, result.out), (2, ""))
        self.assertIn("z9", result.err)


class MakeLevels(unittest.TestCase):
    def test_hard_candidates(self):
        result = run("make-levels", "pops", "--hard", "--count", "1")
        self.assertEqual(result.status, 0)
        self.assertTrue(result.records)
        for candidate in result.records:
            solved = run("solve", candidate["puzzle"]).record
            self.assertEqual((solved["left"], solved["moves"]), ("0", candidate["par"]))
            self.assertEqual(candidate["obvious-wins"], "no")
            self.assertLessEqual(3 * int(candidate["winning-jumps"]), int(candidate["first-jumps"]))

    def test_the_same_on_every_run(self):
        first, second = (run("make-levels", "first-jumps", "--count", "5").records for _ in "12")
        self.assertEqual(first, second)
        self.assertEqual(len({candidate["puzzle"] for candidate in first}), 10)

    def test_bad_usage(self):
        for args, cause in (["nothing"], "unknown chapter"), (["--count", "0"], "--count"):
            result = run("make-levels", *args)
            self.assertEqual((result.status, result.out), (2, ""))
            self.assertIn(cause, result.err)


if __name__ == "__main__":
    unittest.main()
