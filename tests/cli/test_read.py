# SPDX-License-Identifier: GPL-3.0-or-later
"""The read command, and verify on what only the forgiving reader takes."""

import re
import unittest
from pathlib import Path

from cli import run

TRIANGLE = "triangle-15:./xx/xxx/xxxx/xxxxx"
NUMBERS = "4-1 6-4 15-6 7-2 12-5 14-12 11-13 3-10 13-6 10-3 1-6 2-9 6-13"
LETTERS = "a3-a1 c3-a3 e5-c3 a4-a2 b5-b3 d5-b5 a5-c5 b2-d4 c5-c3 d4-b2 a1-c3 a2-c4 c3-c5"
CROSS = "english:.../.x./..xxx../...x.../...x.../.../..."
TURKISH = Path(__file__).parent.parent.parent / "po" / "tr.po"


def board_of(record):
    return record["puzzle"].split(":")[0]


class Read(unittest.TestCase):
    def test_a_solution(self):
        result = run("read", stdin=f"Çözüm\r\n\r\n{NUMBERS}\r\nİyi oyunlar".encode("cp1254"))
        self.assertEqual((result.status, result.err), (0, ""))
        self.assertEqual(result.record, {"puzzle": TRIANGLE, "solution": LETTERS, "left": "1",
                                         "moves": "13", "notation": "holes numbered from 1"})

    def test_what_the_other_commands_print(self):
        for command, puzzle in [("show", CROSS), ("show", CROSS + "=d2,b3"),
                                ("show", "diagonal:xx.x/xxx"), ("show", "hex:x-x//.xx"),
                                ("verify", CROSS), ("encode", CROSS)]:
            with self.subTest(command, puzzle=puzzle):
                record = run("read", stdin=run(command, puzzle).out).record
                self.assertEqual((record["puzzle"], record["solution"]), (puzzle, ""))

        for args in [("solve", CROSS), ("solve", "wiegleb"),
                     ("daily", "2026-02-03", "--solutions")]:
            with self.subTest(args):
                printed = run(*args)
                self.assertEqual(run("read", stdin=printed.out).record["solution"],
                                 printed.record["solution"])

    def test_todays_daily_is_tried(self):
        for _ in range(2):  # The day may turn between the two commands, but only once.
            daily = run("daily", "--solutions").record
            records = run("read", stdin=daily["solution"]).records
            if records:
                break
        self.assertEqual([record["puzzle"] for record in records], [daily["puzzle"]])

    def test_each_reading_of_an_ambiguous_text(self):
        result = run("read", stdin="AAB\nBBA\nBAA\nBBB")
        self.assertEqual(result.status, 3)
        self.assertIn("ambiguous", result.err)
        self.assertEqual({record["notation"]: record["left"] for record in result.records},
                         {"a diagram with A for a peg": "5", "a diagram with B for a peg": "7"})

    def test_boards_are_known_by_their_turkish_names(self):
        names = re.findall(r'msgctxt "board"\nmsgid "(.*)"\nmsgstr "(.*)"',
                           TURKISH.read_text("utf-8"))
        boards = [record["board"] for record in run("boards").records]
        self.assertEqual(len(names), len(boards))
        for board, (english, turkish) in zip(boards, names):
            if not board.startswith("hop-"):
                diagram = run("show", board).out.replace("Pegs jump diagonally too.", "")
                for name in english, turkish:
                    with self.subTest(name):
                        self.assertEqual(board_of(run("read", stdin=f"{name}\n{diagram}").record),
                                         board)

    def test_refusals(self):
        for text, status, cause in [
            ("Good morning", 2, "line 1, column 1: 'Good' begins no jumps such as d2-d4"),
            ('\n{"moves": [[4, 1]]}', 2, "line 2, column 1: '{\"moves\":' begins JSON"),
            ("english@z9", 2, "english has no hole 'z9'"),
            ("# english@d4\nd2-d4\nd1-d3", 1, "line 3, column 1: jump 2, d1-d3: there is no peg"),
            ("z1-z3", 1, "(on the board that fits best); jumps are read as in d2-d4"),
            ("PEG1-CgEIC", 1, "cut off"),
        ]:
            with self.subTest(text):
                result = run("read", stdin=text)
                self.assertEqual((result.status, result.out), (status, ""))
                self.assertIn(cause, result.err)


class Verify(unittest.TestCase):
    def test_numbered_moves_are_no_comments(self):
        text = "".join(f"#{n} {move}\n" for n, move in enumerate(LETTERS.split(), 1))
        self.assertEqual(run("verify", "triangle-15", stdin=text).record["left"], "1")

    def test_a_jump_in_a_comment_is_told(self):
        result = run("verify", "english", stdin="\n# d2-d4")
        self.assertEqual((result.status, result.record["moves"]), (0, "0"))
        self.assertIn("line 2: what looks like a jump was taken for a remark", result.err)

    def test_an_ambiguous_text_is_undecided(self):
        result = run("verify", "square:xxx/xxx/..x", stdin="1 down")
        self.assertEqual((result.status, result.out), (3, ""))
        self.assertIn("with holes numbered from 0: b1-b3", result.err)


if __name__ == "__main__":
    unittest.main()
