# SPDX-License-Identifier: GPL-3.0-or-later
"""Today's pegwise-cli beside that of release 1.0."""

import os
import random
import unittest

from cli import run, table

RELEASED = os.environ["PEGWISE_CLI_RELEASED"]
GRIDS = ["square", "hex", "diagonal"]


def released(*args, stdin=""):
    return run(*args, stdin=stdin, program=RELEASED)


def list_boards(runner):
    return [record["board"] for record in runner("boards").records]


def play(board):
    """The moves of a win from the usual start, and the position after three of them."""
    moves = run("solve", board).record["solution"].split()
    return moves, run("verify", board, stdin=" ".join(moves[:3])).record["position"]


class Codes(unittest.TestCase):
    def assert_newer(self, codes):
        result = released("runs", stdin="\n".join(codes))
        self.assertEqual((result.status, result.out), (1, ""))
        self.assertEqual(result.err.count("newer version"), len(codes), result.err)
        self.assertEqual(len(run("runs", stdin="\n".join(codes)).records), len(codes))

    def test_what_it_could_encode_keeps_its_code(self):
        cases = []
        for board in list_boards(released):
            if not board.startswith("hop-"):
                moves, position = play(board)
                finish = ["--finish", moves[-1].split("-")[-1]]
                cases += [([board], []), ([board, *finish], moves)]
                cases += [([position, "--assisted"], moves[3:]), ([position, *finish], [])]
        for day in run("daily", "2026-01-01", "--days", "20", "--solutions").records:
            cases.append(([day["puzzle"]], [day["solution"]]))

        for args, moves in cases:
            with self.subTest(args):
                jumps = " ".join(moves)
                self.assertEqual(run("encode", *args, stdin=jumps).record,
                                 released("encode", *args, stdin=jumps).record)

    def test_the_kept_codes_are_newer(self):
        self.assert_newer([row[0] for row in table("codes-after-1.0.tsv")])

    def test_later_boards_are_newer(self):
        boards = list_boards(run)[len(list_boards(released)):]
        self.assertGreaterEqual(len(boards), 8)
        self.assert_newer([run("encode", board).record["code"] for board in boards])

    def test_patterns_are_newer(self):
        boards = [board for board in list_boards(released) if not board.startswith("hop-")]
        self.assert_newer([run("encode", f"{board}=c4,c5").record["code"] for board in boards])

    def test_shapes_are_newer(self):
        made = [run("make-shape", grid, "--seed", str(n)).record for grid in GRIDS for n in (1, 2)]
        games = [(shape["puzzle"], shape["solution"]) for shape in made]
        games.append(("diagonal:" + "xxxx/" * 14 + "xxxxx.--------x=a1,o15", "d15-f15"))
        self.assert_newer([run("encode", p, stdin=jumps).record["code"] for p, jumps in games])


class Answers(unittest.TestCase):
    def test_its_verdicts_stand(self):
        rows = random.Random(1).sample(table("positions.tsv"), 100)
        lines = [f"{row[0]} {row[1]}" for row in rows] + [row[0] for row in table("hop.tsv")]
        now, then = (runner("solve", "--batch", stdin="\n".join(lines)).records
                     for runner in (run, released))
        self.assertEqual(len(now), len(lines))
        for new, old in zip(now, then):
            self.assertEqual((list(new), new["verdict"], new.get("left")),
                             (list(old), old["verdict"], old.get("left")))

    def test_its_verdicts_on_the_big_boards_stand(self):
        rows = [row for row in table("big-positions.tsv") if row[2] != "unknown"]
        lines = [f"{row[0]} {row[1]}" for row in rows]
        now = run("solve", "--batch", "--time-limit", "600", stdin="\n".join(lines)).records
        self.assertEqual([record["verdict"] for record in now], [row[2] for row in rows])

    def test_its_fewest_moves_stand(self):
        rows = [row for row in table("positions.tsv") if row[0].count("x") <= 19]
        lines = [f"{row[0]} {row[1]}" for row in rows if row[2] == "winnable"]
        self.assertGreater(len(lines), 100)
        now, then = (runner("solve", "--batch", "--shortest", "--time-limit", "600",
                            stdin="\n".join(lines)).records for runner in (run, released))
        self.assertEqual([record["moves"] for record in now], [record["moves"] for record in then])

    def test_the_jumps_that_it_read_mean_the_same(self):
        rand = random.Random(1)
        moves = play("english")[0]
        litter = ["\n", ", ", " # or b4-d4\n", " # 4 to 1\n", "(", ")", "1. ", "\n#1 is fine\n",
                  "-", " to ", "d3", " 5-17 ", ".", "\nso ", "-d02 "]
        titles = ["", "", "From d4 finishing at d2\n", "Game 5-17\n", "# (3,1) up\n", "A-C\n"]
        n_settled = 0
        for _ in range(600):
            text = rand.choice(titles) + "".join(
                move + (rand.choice(litter) if rand.random() < 0.4 else " ")
                for move in moves[:rand.randint(1, 5)])
            then = released("verify", "english", stdin=text)
            if then.status == 1 or (then.status == 0 and then.record["moves"] != "0"):
                n_settled += 1
                now = run("verify", "english", stdin=text)
                self.assertEqual((now.status, now.err), (then.status, then.err), text)
                self.assertTrue(now.out.startswith(then.out), text)
        self.assertGreater(n_settled, 300)

    def test_it_reads_a_message_of_the_days_best(self):
        day = run("daily", "2026-04-10", "--solutions").record
        code = run("encode", day["puzzle"], stdin=day["solution"]).record["code"]
        text = ("Ada: Pegwise · Daily 100 · Hexagon · try 2 of 3 · 5-day streak\n"
                f"▫️▫️💨▫️▫️▫️▫️💣 · ★★★ 👑 cleared in 8 moves · Can you match par?\n`{code}`")
        record = released("runs", stdin=text).record
        self.assertEqual((record["name"], record["left"]), ("Ada", "0"))

    def test_its_leaderboards_stand(self):
        text = "\n".join(row[0] for row in table("codes.tsv"))
        self.assertEqual(run("runs", stdin=text).out, released("runs", stdin=text).out)


if __name__ == "__main__":
    unittest.main()
