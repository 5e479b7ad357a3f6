# SPDX-License-Identifier: GPL-3.0-or-later
"""A skipped test cannot pass for one that ran."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COUNTER = Path(__file__).parents[2] / "build-aux" / "count-tests.py"

NO_DISPLAY = """setUpClass (Undo) ... skipped 'Xvfb is not installed'

Ran 0 tests in 0.001s

OK (skipped=1)
"""


def count(in_ci, result="OK", stdout="", stderr=""):
    """The exit status, and what goes to the summary of .ci/run."""
    with tempfile.TemporaryDirectory() as folder:
        log, summary = Path(folder, "log"), Path(folder, "summary")
        log.write_text(json.dumps(
            {"name": "program", "result": result, "stdout": stdout, "stderr": stderr}))
        summary.touch()
        process = subprocess.run([sys.executable, COUNTER, log], capture_output=True,
                                 env={"PEGWISE_CI_SKIPS": str(summary)} if in_ci else {})
        return process.returncode, summary.read_text()


class Skips(unittest.TestCase):
    def test_a_missing_tool_fails_in_ci_alone(self):
        for output in ({"result": "SKIP", "stderr": NO_DISPLAY},
                       {"stdout": "ok 1 /a\nok 2 /b # SKIP parec is not installed\n"}):
            self.assertEqual(count(True, **output), (1, ""))
            self.assertEqual(count(False, **output), (0, ""))

    def test_a_skip_without_a_reason_fails_in_ci(self):
        self.assertEqual(count(True, result="SKIP"), (1, ""))
        self.assertEqual(count(True, stderr="Ran 2 tests in 0.1s\n\nOK (skipped=1)\n"), (1, ""))

    def test_any_other_skip_is_named(self):
        self.assertEqual(count(True, stdout="ok 1 /a\nok 2 /b # SKIP no private mounts\n"),
                         (0, "program: /b # SKIP no private mounts\n"))


if __name__ == "__main__":
    unittest.main()
