# SPDX-License-Identifier: GPL-3.0-or-later
"""The solve, par, finishes and count commands."""

import signal
import tempfile
import unittest

from cli import interrupt, run, table

# From e1 to e1 is far beyond the solver; the other takes it millions of positions.
UNDECIDABLE = "wiegleb@e1"
HARD = "wiegleb:xxx/x.x/x.x/xxxxxxxxx/xx..x..xx/xxxx..xxx/x.x/.x./x.."
CROSS = "english:.../.x./..xxx../...x.../...x.../.../..."


class Case(unittest.TestCase):
    def replay(self, record):
        result = run("verify", record["puzzle"], stdin=record["solution"])
        self.assertEqual(result.status, 0, result.err)
        self.assertEqual(result.record["moves"], record["moves"])
        return result.record


class Solve(Case):
    def test_a_win_comes_with_its_solution(self):
        result = run("solve", "english@c3", "--finish", "C6")
        self.assertEqual((result.status, result.err), (0, ""))
        self.assertEqual(list(result.record), ["puzzle", "verdict", "ms", "solution", "moves"])
        self.assertEqual(result.record["puzzle"], "english@c3")
        self.assertEqual(result.record["verdict"], "winnable")
        self.assertGreaterEqual(float(result.record["ms"]), 0)
        self.assertEqual(
            self.replay(result.record)["position"],
            "english:.../.../......./......./......./x../...",
        )

    def test_a_loss(self):
        result = run("solve", "think-and-jump@b2", "--finish", "d2")
        self.assertEqual((result.status, result.record["verdict"]), (1, "lost"))
        self.assertEqual(list(result.record), ["puzzle", "verdict", "ms"])

    def test_best(self):
        for puzzle, status, left in [("french@d4", 1, "2"), ("french@d3", 0, "1")]:
            result = run("solve", puzzle, "--best")
            self.assertEqual((result.status, result.record["left"]), (status, left))
            self.assertEqual(self.replay(result.record)["left"], left)

    def test_shortest(self):
        result = run("solve", "triangle-15@a3", "--shortest")
        self.assertEqual((result.status, result.record["moves"]), (0, "9"))
        self.assertEqual(self.replay(result.record)["left"], "1")

    def test_par(self):
        result = run("par", "triangle-21@a1=a1")
        self.assertEqual([result.status, *map(result.record.get, ["moves", "at-least", "par"])],
                         [0, "10", "10", "10"])
        replay = run("verify", "triangle-21@a1=a1", stdin=result.record["solution"]).record
        self.assertEqual((replay["reached"], replay["moves"]), ("yes", "10"))

    def test_a_par_out_of_reach_has_bounds(self):
        result = run("par", "wiegleb=e5", "--time-limit", "1", "--memory", "16")
        self.assertEqual((result.status, result.record["par"]), (3, "unknown"))
        self.assertLess(int(result.record["at-least"]), int(result.record["moves"]))

    def test_no_par(self):
        result = run("par", "french@d4")
        self.assertEqual((result.status, result.record), (1, {"verdict": "lost"}))
        for args, cause in [(["english", "--memory", "1"], "--memory"), (["english@z9"], "z9"),
                            (["hop-triangle:./22/232/1323/11311"], "Peg Hop")]:
            result = run("par", *args)
            self.assertEqual((result.status, result.out), (2, ""))
            self.assertIn(cause, result.err)

    def test_nothing_unproven_is_claimed_at_the_time_limit(self):
        for args in [[HARD], [HARD, "--best"], ["wiegleb", "--shortest"]]:
            with self.subTest(args):
                result = run("solve", *args, "--time-limit", "0.01")
                self.assertEqual((result.status, result.err), (3, ""))
                self.assertEqual(result.record["verdict"], "unknown")
                self.assertEqual(result.record.get("left", "unknown"), "unknown")
                self.assertNotIn("moves", result.record)

    def test_peg_hop(self):
        rows = table("hop.tsv")
        records = run("solve", "--batch", stdin="\n".join(row[0] for row in rows)).records
        self.assertEqual([[r["puzzle"], r["left"], r["moves"]] for r in records],
                         [row[:3] for row in rows])
        for record in records:
            cleared = record["left"] == "0"
            self.assertEqual(record["verdict"], "winnable" if cleared else "lost")
            self.assertEqual(self.replay(record)["left"], record["left"])
            self.assertEqual(run("solve", record["puzzle"]).status, 0 if cleared else 1)

    def test_bad_usage_names_the_cause(self):
        hop = table("hop.tsv")[0][0]
        for args, cause in [
            (["solve"], "too few arguments"),
            (["solve", "english", "french"], "too many arguments"),
            (["solve", "klingon"], "unknown board 'klingon'"),
            (["solve", "english", "--finish", "a1"], "no hole 'a1'"),
            (["solve", "english", "--time-limit", "soon"], "not 'soon'"),
            (["solve", "english", "--time-limit", "-1"], "not '-1'"),
            (["solve", "english", "--time-limit", "nan"], "not 'nan'"),
            (["solve", hop, "--finish", "b1"], "no finishing hole"),
            (["solve", "--batch", "/no/such/file"], "No such file"),
            (["finishes", hop], "is for classic puzzles"),
            (["count", hop], "is for classic puzzles"),
            (["count", "english", "--finish", "z9"], "no hole 'z9'"),
        ]:
            with self.subTest(args):
                result = run(*args)
                self.assertEqual((result.status, result.out), (2, ""))
                self.assertIn(cause, result.err)


class Batch(Case):
    def test_answers_come_in_order(self):
        rows = table("positions.tsv")[::10]
        with tempfile.NamedTemporaryFile("w", encoding="utf-16", newline="\r\n") as file:
            file.write("# Some positions\n\n" + "".join(f" {r[0]}\t{r[1]} # a\n" for r in rows))
            file.flush()
            result = run("solve", "--batch", file.name)
        self.assertEqual((result.status, result.err), (0, ""))
        self.assertEqual([(r["puzzle"], r["verdict"]) for r in result.records],
                         [(row[0], row[2]) for row in rows])

    def test_options_apply_to_each_line(self):
        lines = f"english\nenglish d4\nenglish any\n{UNDECIDABLE} e1\n"
        result = run("solve", "--batch", "--finish", "c1", "--time-limit", "0.5", stdin=lines)
        self.assertEqual(result.status, 0)
        self.assertEqual([record["verdict"] for record in result.records],
                         ["lost", "winnable", "winnable", "unknown"])

    def test_bad_lines_are_named_and_the_rest_answered(self):
        result = run("solve", "--batch", "-", stdin="klingon\nenglish d4 now\nenglish z9\nfrench")
        self.assertEqual((result.status, result.record["puzzle"]), (2, "french"))
        self.assertRegex(result.err, "line 1: unknown board.*\n.*line 2: .*'now'.*\n.*line 3: ")

    def answers(self, text):
        result = run("solve", "--batch", stdin=text)
        self.assertEqual((result.status, result.err), (0, ""))
        return [(record["puzzle"], record["verdict"]) for record in result.records]

    def test_fields_as_people_save_them(self):
        for form in [
            "{},{}", "{};{}", "{}, {}", "{}\u00a0{}", "{}\u202f{}", "{}\t{}\t\t", "{},{},,",
            '"{}","{}",""', "'{}' '{}'", "“{}”;”{}”", "‘{}’\t{}", '" {} ";{} # a "note"', ",{},,{}",
        ]:
            with self.subTest(form):
                rows = [form.format("triangle-15", hole) for hole in ["a1", "a2", ""]]
                self.assertEqual(
                    self.answers("\r".join([*rows, ",,"])),
                    [("triangle-15", verdict) for verdict in ["winnable", "lost", "winnable"]],
                )

    def test_commas_in_a_goal_belong_to_the_puzzle(self):
        for line, puzzle in [
            ("triangle-15=a1,a2,b2", "triangle-15=a1,a2,b2"),
            ("triangle-15=a1,,a2,", "triangle-15=a1,,a2,"),
            ('"triangle-15=a1,a2,b2",', "triangle-15=a1,a2,b2"),
            ("“triangle-15=a1, a2”", "triangle-15=a1, a2"),
            ("triangle-15=a1,a2;;", "triangle-15=a1,a2"),
            ('triangle-15=a1,"a1"', "triangle-15=a1"),
            ("triangle-15=any,a2", "triangle-15=any"),
        ]:
            with self.subTest(line):
                self.assertEqual(self.answers(line)[0][0], puzzle)

    def test_a_header_is_passed_over(self):
        for header in [
            "puzzle", "Puzzle,Finish", '"Board";"Last hole";"Notes"', "BULMACA\tBİTİŞ", "Bitiş",
            "# mine\n\nstart_position", "Rätsel;Loch", "puzzle,hole (such as d4)",
        ]:
            with self.subTest(header):
                text = f"{header}\ntriangle-15,a2"
                self.assertEqual(self.answers(text), [("triangle-15", "lost")])

    def test_a_mistake_is_no_header(self):
        for text, line in [
            ("klingon,d4", 1), ("klingon any", 1), ("klingon@d4,middle", 1), ("englsih,middle", 1),
            ("Frenc;middle", 1), ("triangle middle", 1), ("triangel-51,top", 1), ("french,hole", 1),
            ('"english,d4', 1), ("puzzle,hole\npuzzle,hole", 2), ("triangle-15\npuzzle,hole", 2),
        ]:
            with self.subTest(text):
                result = run("solve", "--batch", stdin=text)
                self.assertEqual(result.status, 2)
                self.assertIn(f"line {line}: ", result.err)

    def test_a_terminal_shows_progress_and_ctrl_c_stops(self):
        lines = f"english\n{UNDECIDABLE} e1\nfrench\n"
        status, out = interrupt(
            "Solving line 2: ", "solve", "--batch", "--time-limit", "100", stdin=lines
        )
        self.assertEqual((status, out.count("verdict: ")), (-signal.SIGINT, 1))


class FinishesAndCount(unittest.TestCase):
    def test_finishes(self):
        for puzzle, status, holes in [("english", 0, "d1 a4 d4 g4 d7"), ("french@d4", 1, "")]:
            result = run("finishes", puzzle)
            self.assertEqual(result.status, status)
            self.assertEqual(result.record, {"finishes": holes, "undecided": ""})

    def test_undecided_finishes(self):
        result = run("finishes", UNDECIDABLE, "--time-limit", "0.1")
        self.assertEqual(result.status, 3)
        self.assertIn("e1", result.record["undecided"].split())

    def test_count(self):
        for args, status, solutions in [
            (["triangle-15@b3"], 0, "1550"),
            ([CROSS, "--finish", "d4"], 0, "2"),
            (["french@d4"], 1, "0"),
            (["english", "--time-limit", "0"], 3, "unknown"),
        ]:
            with self.subTest(args):
                result = run("count", *args)
                self.assertEqual((result.status, result.record["solutions"]), (status, solutions))

    def test_mirror_images_are_one_position(self):
        self.assertEqual(run("count", CROSS, "--finish", "d4").record["positions"], "6")


if __name__ == "__main__":
    unittest.main()
