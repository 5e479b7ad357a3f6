# SPDX-License-Identifier: GPL-3.0-or-later
"""Shapes and goals in every command, and make-shape."""

import math
import unittest

from cli import run, seal, table

ROW = "square:xx.x"
CROSS = "english:.../.x./..xxx../...x.../...x.../.../..."
PATTERN = CROSS + "=d2,b3,d3,e3"


class Goals(unittest.TestCase):
    def test_verify_tells_whether_the_goal_is_reached(self):
        for puzzle, jumps, over, reached in [
            (ROW, "a1-c1", "no", "no"),
            (ROW, "a1-c1 d1-b1", "yes", "yes"),
            (ROW + "=b1", "a1-c1 d1-b1", "yes", "yes"),
            (ROW + "=a1", "a1-c1 d1-b1", "yes", "no"),
            (PATTERN, "d3-b3", "no", "no"),
            (PATTERN, "d3-b3 d5-d3", "yes", "yes"),
            (PATTERN, "d3-f3 d5-d3", "yes", "no"),
        ]:
            with self.subTest(puzzle=puzzle, jumps=jumps):
                result = run("verify", puzzle, stdin=jumps)
                self.assertEqual(
                    (result.status, result.record["over"], result.record["reached"]),
                    (0, over, reached),
                )

    def test_no_jump_follows_the_end_of_a_pattern_game(self):
        for command in ["verify", "encode"]:
            result = run(command, PATTERN, stdin="d3-b3 d5-d3 e3-c3")
            self.assertEqual((result.status, result.out), (1, ""))
            self.assertIn("jump 3, e3-c3: the game is over", result.err)

    def test_solve(self):
        for options in [[], ["--best"], ["--shortest"]]:
            with self.subTest(options):
                result = run("solve", PATTERN, *options)
                self.assertEqual((result.status, result.record["solution"]), (0, "d3-b3 d5-d3"))
                self.assertEqual(result.record.get("left", "4"), "4")

    def test_the_best_game_of_a_lost_pattern_stops_at_its_size(self):
        result = run("solve", CROSS + "=c1,d1,e1", "--best")
        self.assertEqual((result.status, result.record["left"]), (1, "3"))
        replay = run("verify", result.record["puzzle"], stdin=result.record["solution"])
        self.assertEqual((replay.record["over"], replay.record["reached"]), ("yes", "no"))

    def test_a_batch(self):
        lines = [ROW, ROW + "=a1", ROW + " b1", ROW + "=b1 b1", ROW + "=c1,d1", ROW + "=a1,b1"]
        result = run("solve", "--batch", stdin="\n".join(lines))
        self.assertEqual((result.status, result.err), (0, ""))
        self.assertEqual([record["verdict"] == "winnable" for record in result.records],
                         [True, False, True, True, True, False])

    def test_a_lines_own_goal_outranks_the_batchs_finish(self):
        result = run("solve", "--batch", "--finish", "a1", stdin=f"{ROW}\n{ROW}=b1\n{ROW}=c1,d1")
        self.assertEqual([record["verdict"] for record in result.records],
                         ["lost", "winnable", "winnable"])

    def test_count(self):
        for puzzle, status, record in [
            (CROSS + "=d4", 0, {"solutions": "2", "positions": "6"}),
            ("square:xx./xx.=c1,c2", 0, {"solutions": "2", "positions": "3"}),
            ("square:xx./xx.=a1,c2", 1, {"solutions": "0", "positions": "0"}),
        ]:
            result = run("count", puzzle)
            self.assertEqual((result.status, result.record), (status, record))

    def test_a_count_known_by_formula(self):
        """In each of four strips one peg makes seven jumps, so only their order is free."""
        strips = "//".join(["xx.x.x.x.x.x.x."] * 4)
        self.assertEqual(
            run("count", f"square:{strips}=o1,o3,o5,o7").record["solutions"],
            str(math.factorial(28) // math.factorial(7) ** 4),
        )

    def test_show_draws_the_goal(self):
        self.assertEqual(
            run("show", ROW + "=c1,d1").out,
            "    a b c d\n 1  x x . x\n\nGoal:\n    a b c d\n 1  . . x x\n",
        )


class Codes(unittest.TestCase):
    def test_the_documented_example(self):
        self.assertEqual(
            run("encode", "hex:.xxx/xxxx/--xx=a1,b2,d3", stdin="c1-a1").record["code"],
            seal(254, 24, 52, 255, 12, 33, 2, 0, 0),
        )

    def test_released_codes(self):
        for code, puzzle, _, goal, jumps in table("codes-after-1.0.tsv"):
            with self.subTest(puzzle):
                record = run("runs", stdin=code).record
                self.assertEqual((record["code"], record["solution"]), (code, jumps))
                self.assertEqual(record.get("goal" if "," in goal else "finish", "-"), goal)

    def test_a_pattern_has_its_own_leaderboard(self):
        thread = [
            ("Miss", PATTERN, "d3-f3 d5-d3"),
            ("Plain", CROSS, "d3-b3 d5-d3"),
            ("Begun", PATTERN, "d3-b3"),
            ("Made", PATTERN, "d3-b3 d5-d3"),
            ("Aimed", CROSS + "=d4", "d3-b3"),
        ]
        text = "\n".join(
            f"{name}: {run('encode', puzzle, stdin=jumps).record['code']}"
            for name, puzzle, jumps in thread
        )
        records = run("runs", stdin=text).records
        self.assertEqual(
            [(r["rank"], r["name"], r.get("differ"), "goal" in r) for r in records],
            [
                ("1", "Made", "0", True),
                ("2", "Begun", "3", True),
                ("3", "Miss", "4", True),
                ("1", "Plain", None, False),
                ("2", "Aimed", None, False),
            ],
        )


class MakeShape(unittest.TestCase):
    def test_its_solution_wins_and_its_seed_repeats_it(self):
        for grid in ["square", "hex", "diagonal"]:
            with self.subTest(grid):
                made = run("make-shape", grid).record
                replay = run("verify", made["puzzle"], stdin=made["solution"]).record
                self.assertEqual((replay["reached"], replay["moves"]), ("yes", made["moves"]))
                self.assertEqual(made["puzzle"].split(":")[1].count("x") + 1, int(made["holes"]))
                self.assertEqual(run("make-shape", grid, "--seed", made["seed"]).record, made)


class Refusals(unittest.TestCase):
    def test_bad_input_names_the_cause(self):
        for args, cause in [
            (["solve", "square:" + "xxxxxxxx/" * 7 + "xxxxxxx."], "64 holes"),
            (["show", "hex:" + "x" * 15 + "."], "16 columns"),
            (["count", "hex:" + "x/" * 15 + "."], "16 rows"),
            (["verify", "diagonal:x."], "2 holes"),
            (["encode", ROW + "=e1"], "no hole 'e1'"),
            (["solve", ROW + "=a1,b1,c1"], "fewer pegs than the start"),
            (["solve", ""], "the puzzle is empty"),
            (["finishes", "square:"], "the shape is empty"),
            (["solve", ROW + "="], "the goal is empty"),
            (["solve", ROW + "=a1,a1"], "a1 twice"),
            (["solve", ROW + "=a1", "--finish", "b1"], "not the goal"),
            (["solve", ROW, "--finish", "a1,b1"], "a finish is one hole"),
            (["make-shape", "round"], "unknown grid 'round'"),
            (["make-shape", "hex", "--seed", "-1"], "--seed"),
        ]:
            with self.subTest(args):
                result = run(*args)
                self.assertEqual((result.status, result.out), (2, ""))
                self.assertIn(cause, result.err)


if __name__ == "__main__":
    unittest.main()
