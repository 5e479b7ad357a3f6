# SPDX-License-Identifier: GPL-3.0-or-later
"""The boards, show and verify commands, and what all commands share."""

import re
import tempfile
import unittest

from cli import run, table


class Usage(unittest.TestCase):
    def test_help_and_version_work_everywhere(self):
        commands = re.findall(r"^  ([a-z-]+)  ", run("--help").out, re.MULTILINE)
        self.assertIn("verify", commands)
        for command in commands:
            with self.subTest(command):
                self.assertIn("Usage:", run(command, "--help").out)
                self.assertEqual(run(command, "--version").out, run("--version").out)

    def test_bad_usage_names_the_cause(self):
        for args, cause in [
            ([], "Usage"),
            (["dance"], "unknown command 'dance'"),
            (["show"], "too few arguments"),
            (["boards", "english"], "too many arguments"),
            (["show", "--colour", "english"], "--colour"),
            (["show", "klingon"], "unknown board 'klingon'"),
            (["show", "english@a1"], "no hole 'a1'"),
            (["verify", "english", "/no/such/file"], "/no/such/file: No such file"),
            (["verify", "english", "/"], "Is a directory"),
            (["verify", "english", "/dev/zero"], "16 MiB"),
        ]:
            with self.subTest(args):
                result = run(*args)
                self.assertEqual((result.status, result.out), (2, ""))
                self.assertIn(cause, result.err)


class Commands(unittest.TestCase):
    def test_boards(self):
        self.assertIn(
            {"board": "think-and-jump", "holes": "37", "jumps": "114"}, run("boards").records
        )

    def test_show(self):
        lines = run("show", "english@c3").out.splitlines()
        self.assertEqual(lines[0], "    a b c d e f g")
        self.assertEqual(lines[3], " 3  x x . x x x x")

    def test_verify_a_file(self):
        puzzle, _, jumps = table("solutions.tsv")[0]
        with tempfile.NamedTemporaryFile(prefix="çözüm") as file:
            file.write(f"Bergholt\r\n{jumps}.".encode("utf-16"))
            file.flush()
            result = run("verify", puzzle, file.name)
        position = "english:.../.../......./...x.../......./.../..."
        self.assertEqual(result.status, 0)
        self.assertEqual(
            result.record,
            {"position": position, "left": "1", "moves": "18", "over": "yes", "reached": "yes"},
        )

    def test_an_illegal_jump_is_a_no(self):
        result = run("verify", "english", "-", stdin="d2-d4\nd1-d3")
        self.assertEqual(result.status, 1)
        self.assertIn("line 2, column 1: jump 2, d1-d3: there is no peg to jump over", result.err)

    def test_unreadable_text_is_bad_input(self):
        result = run("verify", "english", stdin="d2-d4 f3-")
        self.assertEqual(result.status, 2)
        self.assertIn("line 1, column 7: 'f3-'", result.err)


if __name__ == "__main__":
    unittest.main()
