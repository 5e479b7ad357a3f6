# SPDX-License-Identifier: GPL-3.0-or-later
"""The encode and runs commands."""

import base64
import unittest

from cli import run, seal, table

TRIANGLE = "triangle-15:./xx/xxx/xxxx/xxxxx"


def encode(puzzle, jumps, *options):
    return run("encode", puzzle, *options, stdin=jumps).record["code"]


class Encode(unittest.TestCase):
    def test_the_documented_examples(self):
        self.assertEqual(encode("english", "d2-d4", "--finish", "d4"), seal(0, 12, 16, 16, 7))
        self.assertEqual(
            encode("hop-hexagon:1.2/..2./12.11/.12./.1.", "a3-c3"),
            seal(10, 0, 51, 50, 55, 30, 55, 25, 0, 56),
        )

    def test_marks_come_back(self):
        code = encode("english", "d2-d4", "--assisted", "--finish", "D1")
        record = run("runs", stdin=code).record
        self.assertEqual((record["assisted"], record["finish"]), ("yes", "d1"))

    def test_a_daily_run(self):
        daily = run("daily", "2026-12-25", "--solutions").record
        code = encode(daily["puzzle"], daily["solution"], "--daily", daily["number"])
        record = run("runs", stdin=code).record
        self.assertEqual((record["daily"], record["moves"]), ("359", daily["par"]))
        self.assertEqual(encode(daily["puzzle"], daily["solution"]), code)

        data = base64.urlsafe_b64decode(code[5:] + "==")
        self.assertEqual(data[2:6], bytes([2, 359 % 256, 359 // 256, 0]))
        false_claim = seal(*data[1:3], 1, 0, 0, *data[6:-4])
        self.assertNotIn("daily", run("runs", stdin=false_claim).record)

    def test_a_puzzle_alone(self):
        record = run("runs", stdin=encode(TRIANGLE, "")).record
        self.assertEqual((record["puzzle"], record["solution"]), (TRIANGLE, ""))

    def test_refusals(self):
        star = "hop-star:1/2211/2.2/1122/."
        for args, jumps, status, cause in [
            (["english"], "d1-d3", 1, "jump 1, d1-d3"),
            (["english", "--finish", "a1"], "", 2, "no hole 'a1'"),
            ([star, "--finish", "b1"], "", 2, "no finishing hole"),
            (["english", "--daily", "7"], "", 2, "not the board of daily 7"),
            ([star, "--daily", "0"], "", 2, "--daily"),
            ([star, "--daily", "soon"], "", 2, "--daily"),
        ]:
            with self.subTest(args):
                result = run("encode", *args, stdin=jumps)
                self.assertEqual((result.status, result.out), (status, ""))
                self.assertIn(cause, result.err)


class Runs(unittest.TestCase):
    def test_released_codes(self):
        rows = table("codes.tsv")
        records = run("runs", stdin="\n".join(row[0] for row in rows)).records
        self.assertEqual(
            {record["code"]: record["solution"] for record in records},
            {row[0]: row[4] for row in rows},
        )

    def test_a_leaderboard_for_each_puzzle(self):
        thread = [
            ("Slow", TRIANGLE, "a3-a1"),
            ("Elsewhere", "english", "d2-d4"),
            ("Ada", TRIANGLE, "a3-a1 c3-a3"),
            ("Işıl", TRIANGLE, "c3-a1 a3-c3"),
            ("Best", TRIANGLE, "a3-a1 c3-a3 a4-a2"),
            ("Copy", TRIANGLE, "a3-a1 c3-a3"),
        ]
        text = "\r\n".join(f"{name}: `{encode(puzzle, jumps)}`" for name, puzzle, jumps in thread)
        for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
            with self.subTest(encoding):
                result = run("runs", "-", stdin=text.encode(encoding))
                self.assertEqual((result.status, result.err), (0, ""))
                self.assertEqual(
                    [(r["rank"], r["name"], r["left"], r["moves"]) for r in result.records],
                    [
                        ("1", "Best", "11", "3"),
                        ("2", "Ada", "12", "2"),
                        ("2", "Işıl", "12", "2"),
                        ("4", "Slow", "13", "1"),
                        ("1", "Elsewhere", "31", "1"),
                    ],
                )

    def test_a_run_takes_its_senders_name(self):
        slow, best = encode(TRIANGLE, "a3-a1"), encode(TRIANGLE, "a3-a1 c3-a3")
        for heading in ["{} — Bugün saat 09:00\r\n", "15.03.2026 09:00 - {}: ", "09:00 <@{}> "]:
            with self.subTest(heading):
                messages = [("ada", f"mine: {slow}"), ("Eve", "nice"), ("Işıl", f"so\r\n`{best}`")]
                text = "\r\n".join(heading.format(name) + body for name, body in messages)
                records = run("runs", stdin=text).records
                self.assertEqual([record["name"] for record in records], ["Işıl", "ada"])

    def test_a_nickname_names_a_run_and_equal_runs_keep_their_people(self):
        code = encode(TRIANGLE, "a3-a1")
        message = "15.03.2026 09:00 - {}: Pegwise · Üçgen 15\n13 taş kaldı\n{}`{}`\n"
        text = "".join(message.format(sender, signature, code) for sender, signature in
                       [("+90 555", "“<b>Işıl: 2”: "), ("Bo", ""), ("Eve", "“עדה”: ")])
        record = run("runs", stdin=text).record
        self.assertEqual((record["name"], record["also"]), ("<b>Işıl: 2", "Bo, עדה"))

    def test_each_fault_has_its_message_and_good_codes_still_load(self):
        good = encode("english", "d2-d4 f3-d3")
        lines = [good[:9] + "x" + good[10:], good[:-3], seal(0, 8, 16, 0), seal(99, 8, 0), good]
        result = run("runs", stdin="\n".join(lines))
        self.assertEqual((result.status, result.record["code"]), (0, good))
        causes = ["damaged", "cut off", "illegal move", "newer version"]
        self.assertEqual(len(result.err.splitlines()), len(causes))
        for number, (message, cause) in enumerate(zip(result.err.splitlines(), causes), 1):
            self.assertRegex(message, f"line {number}: code PEG1-.*{cause}")

    def test_no_valid_run_is_a_no(self):
        for text in ["", "no code here", "PEG2-abc"]:
            with self.subTest(text):
                result = run("runs", stdin=text)
                self.assertEqual((result.status, result.out), (1, ""))
                self.assertIn("no valid run code", result.err)

    def test_too_much_is_refused(self):
        result = run("runs", stdin=b"x" * (16 * 1024 * 1024 + 1))
        self.assertEqual(result.status, 2)
        self.assertIn("16 MiB", result.err)


if __name__ == "__main__":
    unittest.main()
