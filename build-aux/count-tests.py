#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Total the test cases in Meson's testlog.json, and name each one that was skipped.

Meson counts programs, so a case that a passing program skipped would go unseen. Under .ci/run the
skips also go to its summary, and one that is for want of a tool, or gives no reason, is a failure.
"""

import json
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

MISSING_TOOL = "is not installed"
NO_REASON = "a case that gives no reason"


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0
    skipped: list[str] = field(default_factory=list)


def count_tap(output: str) -> Tally:
    tally = Tally()
    for failure, case in re.findall(r"^(not )?ok\b[ \d-]*(.*)", output, re.MULTILINE):
        if failure:
            tally.failed += 1
        elif "# SKIP" in case.upper():
            tally.skipped.append(case)
        else:
            tally.passed += 1
    return tally


def count_unittest(output: str) -> Tally:
    match = re.search(r"^Ran (\d+) tests? in .*\n\n(.*)", output, re.MULTILINE)
    if match is None:
        return Tally()
    counts = {name: int(count) for name, count in re.findall(r"(\w+)=(\d+)", match[2])}
    failed = counts.get("failures", 0) + counts.get("errors", 0)
    skipped = counts.get("skipped", 0)
    reasons = re.findall(r"^(.*) \.\.\. skipped (.*)", output, re.MULTILINE)
    names = [" ".join(reason) for reason in reasons] + [NO_REASON] * (skipped - len(reasons))
    return Tally(max(int(match[1]) - failed - skipped, 0), failed, names)


def count_program(result: str, stdout: str, stderr: str) -> Tally:
    tally = count_tap(stdout)
    if tally == Tally():
        tally = count_unittest(stderr)

    # Meson has the last word: a program can crash or time out after its last good case.
    if result not in ("OK", "SKIP", "EXPECTEDFAIL"):
        tally.failed = max(tally.failed, 1)
    elif tally == Tally():
        reason = stdout.strip() or NO_REASON
        tally = Tally(skipped=[reason]) if result == "SKIP" else Tally(passed=1)
    return tally


def main(log: Path) -> int:
    total = Tally()
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        tally = count_program(program["result"], program["stdout"], program.get("stderr", ""))
        total.passed += tally.passed
        total.failed += tally.failed
        total.skipped += [f"{program['name']}: {case}" for case in tally.skipped]

    if summary := os.environ.get("PEGWISE_CI_SKIPS"):
        refused = [case for case in total.skipped if MISSING_TOOL in case or NO_REASON in case]
        for case in refused:
            print(f"Failed, since CI may not skip this, in {case}")
        total.failed += len(refused)
        total.skipped = [case for case in total.skipped if case not in refused]
        with open(summary, "a", encoding="utf-8") as file:
            file.writelines(f"{case}\n" for case in total.skipped)

    for case in total.skipped:
        print(f"Skipped in {case}")
    print(f"{total.passed} passed, {total.failed} failed, {len(total.skipped)} skipped")
    return 1 if total.failed > 0 else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
