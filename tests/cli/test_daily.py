# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily, make-bank and prove-bank commands, and what verify adds for Peg Hop."""

import collections
import datetime
import hashlib
import os
import pty
import statistics
import subprocess
import tempfile
import unittest
from pathlib import Path

from cli import PROGRAM, run, table

BANK = Path(__file__).parents[2] / "src/core/hop/pw-bank-data.inc"
HEADER_LINES = 2


def first_days_of_bank(n_days):
    return b"".join(BANK.read_bytes().splitlines(keepends=True)[: HEADER_LINES + n_days])


def puzzle_date():
    now = datetime.datetime.now(datetime.timezone.utc)
    return (now - datetime.timedelta(hours=5)).date().isoformat()


class Daily(unittest.TestCase):
    def test_solutions_come_only_on_request(self):
        keys = ["date", "number", "puzzle", "par", "odds"]
        self.assertEqual(list(run("daily", "2026-01-01").record), keys)
        solved = run("daily", "2026-01-01", "--solutions").record
        self.assertEqual(list(solved), keys + ["solution"])
        verified = run("verify", solved["puzzle"], stdin=solved["solution"]).record
        self.assertEqual(verified["crown"], "yes")

    def test_today(self):
        before, result, after = puzzle_date(), run("daily"), puzzle_date()
        if before < "2026-01-01":
            self.skipTest("the clock is set before the first daily")
        self.assertIn(result.record["date"], (before, after))

    def test_the_bank_starts_over(self):
        last, again = run("daily", "2035-12-31", "--days", "2").records
        self.assertEqual(last["number"], "3652")
        first = run("daily", "2026-01-01").record
        self.assertEqual(again, {**first, "date": "2036-01-01", "number": "3653"})

    def test_bad_input_names_the_cause(self):
        for args, cause in [
            (["2025-12-31"], "before the first daily"),
            (["2026-02-29"], "no date 2026-02-29"),
            (["2026-13-01"], "no date 2026-13-01"),
            (["0000-01-01"], "no date 0000-01-01"),
            (["2026-1-1"], "YYYY-MM-DD"),
            (["2026-01-01x"], "YYYY-MM-DD"),
            ([b"\xff"], "YYYY-MM-DD"),
            ([""], "YYYY-MM-DD"),
            (["2026-01-01", "--days", "0"], "at least 1"),
            (["2026-01-01", "--days", "many"], "many"),
            (["2026-01-01", "--days", "2147483647"], "past the year 9999"),
            (["9999-12-31", "--days", "2"], "past the year 9999"),
        ]:
            with self.subTest(args):
                result = run("daily", *args)
                self.assertEqual((result.status, result.out), (2, ""))
                self.assertIn(cause, result.err)


class WholeBank(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.days = run("daily", "2026-01-01", "--days", "3652").records

    def test_shapes(self):
        shapes = [day["puzzle"].split(":")[0] for day in self.days]
        counts = collections.Counter(shapes)
        self.assertEqual(len(counts), 5)
        self.assertGreaterEqual(min(counts.values()), len(shapes) / 10)
        self.assertEqual([i for i, shape in enumerate(shapes) if shape == shapes[i - 1]], [])

    def test_the_week_gets_harder(self):
        odds = [[] for _ in range(7)]
        for day in self.days:
            odds[datetime.date.fromisoformat(day["date"]).weekday()].append(int(day["odds"]))
        medians = [statistics.median(weekday) for weekday in odds]
        self.assertEqual(medians, sorted(set(medians)))
        self.assertLessEqual(medians[0], 100)
        self.assertGreaterEqual(medians[6], 5000)

    def test_boards_are_full_and_mixed(self):
        for day in self.days:
            pegs = collections.Counter(day["puzzle"].split(":")[1].replace("/", ""))
            self.assertIn(pegs.pop("."), (1, 2, 3), day)
            self.assertIn(len(pegs), (2, 3, 4), day)
            self.assertGreaterEqual(min(pegs.values()), 3, day)


class Tools(unittest.TestCase):
    def test_make_bank_reproduces_the_first_week(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "bank.inc"
            result = run("make-bank", "--days", "7", path)
            self.assertEqual((result.status, result.err), (0, ""))
            self.assertEqual(path.read_bytes(), first_days_of_bank(7))

    def test_prove_bank(self):
        result = run("prove-bank", "--days", "14")
        checksum = hashlib.sha256(first_days_of_bank(14)).hexdigest()
        self.assertEqual(result.status, 0)
        self.assertEqual(result.record, {"boards": "14", "sha256": checksum, "flawed": "0"})

    def test_progress_shows_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        command = [PROGRAM, "prove-bank", "--days", "2"]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
        os.write(terminal, b"\n")
        with open(screen, "rb", closefd=False) as shown:
            self.assertIn(b"1 of 2 boards", shown.readline())

    def test_bad_input_names_the_cause(self):
        for args, cause in [
            (["make-bank", "/no/such/folder/bank.inc"], "/no/such/folder: No such file"),
            (["make-bank"], "too few arguments"),
            (["prove-bank", "--days", "3653"], "from 1 to 3652"),
        ]:
            with self.subTest(args):
                result = run(*args)
                self.assertEqual((result.status, result.out), (2, ""))
                self.assertIn(cause, result.err)


class Verify(unittest.TestCase):
    def assert_awards(self, puzzle, jumps, stars, crown):
        record = run("verify", puzzle, stdin=jumps).record
        self.assertEqual((record["stars"], record["crown"]), (stars, crown), puzzle)

    def test_best_runs(self):
        stars = {"0": "3", "1": "2", "2": "2", "3": "1", "4": "1"}
        for puzzle, left, _, jumps in table("hop.tsv"):
            self.assert_awards(puzzle, jumps, stars.get(left, "0"), "yes" if left == "0" else "no")

    def test_a_clear_over_par_has_no_crown(self):
        jumps = "b2-d2 d5-d3 b4-d4 e4-c2 d2-b2 a2-c2 b1-d3"
        self.assert_awards("hop-star:2/211./22./2121/1", jumps, "3", "no")

    def test_no_moves_earn_nothing(self):
        self.assert_awards("hop-star:2/211./22./2121/1", "", "0", "no")

    def test_a_start_with_no_jump_is_no_puzzle(self):
        for puzzle in "hop-star:./..../.../..../.", "hop-star:1/..../.../..../.":
            self.assert_awards(puzzle, "", "0", "no")
            self.assertEqual(run("solve", puzzle).record["verdict"], "lost")


if __name__ == "__main__":
    unittest.main()
