# SPDX-License-Identifier: GPL-3.0-or-later
"""Times today's solver beside that of release 1.0, in turns: bench_release.py PEGWISE_CLI"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TURNS = 5
COUNT_TURNS = 15


class Call:
    def __init__(self, program, *args, lines=()):
        began = time.monotonic()
        with subprocess.Popen([program, *args], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              encoding="utf-8") as process:
            process.stdin.write("\n".join(lines))
            process.stdin.close()
            blocks = process.stdout.read().strip().split("\n\n")
            usage = os.wait4(process.pid, 0)[2]
        self.seconds = time.monotonic() - began
        self.megabytes = usage.ru_maxrss * 1024 / 1e6
        self.records = [dict(line.split(": ", 1) for line in b.splitlines()) for b in blocks]


def solve(program, line, *options):
    """In a process of its own, so that nothing is known from the puzzle before."""
    return Call(program, "solve", "--batch", *options, lines=[line]).records[0]


def big_positions(verdict):
    lines = (ROOT / "tests/data/big-positions.tsv").read_text("utf-8").splitlines()
    return [" ".join(line.split("\t")[:2]) for line in lines if line.endswith(verdict)]


def time_count(programs):
    turns = [[Call(one, "count", "english", "--finish", "d4") for one in programs]
             for _ in range(COUNT_TURNS)]
    then, now = (statistics.median(call.seconds for call in calls) for calls in zip(*turns))
    sizes = [max(call.megabytes for call in calls) for calls in zip(*turns)]
    print(f"Count of the central game: {then:.2f} s and {sizes[0]:.0f} MB in 1.0,",
          f"now {now:.2f} s and {sizes[1]:.0f} MB: {then / now:.2f} times as fast")
    return then


def orient(hole, number):
    column, row = ord(hole[0]) - ord("d"), int(hole[1]) - 4
    column, row = (row, column) if number & 4 else (column, row)
    column, row = -column if number & 1 else column, -row if number & 2 else row
    return f"{chr(ord('d') + column)}{4 + row}"


def time_english(programs, count_seconds):
    levels = Call(programs[1], "levels", "challenges").records
    problems = [level["level"].split("-")[1:] for level in levels if level["chapter"] == "english"]

    def prove(program, number):
        return [solve(program, f"english@{orient(start, number)} {orient(end, number)}",
                      "--shortest") for start, end in problems]

    then = prove(programs[0], 0)
    turns = [prove(programs[1], number) for number in range(8)]
    assert all(old.get("moves", new["moves"]) == new["moves"] == first["moves"]
               for turn in turns for old, new, first in zip(then, turn, turns[0]))
    total = max(sum(float(record["ms"]) for record in turn) for turn in turns) / 1000
    worst = max(float(record["ms"]) for turn in turns for record in turn) / 1000
    print(f"Fewest moves of {len(problems)} English problems:",
          f"{sum('moves' in record for record in then)} in 1.0, now all in 8 orientations.",
          f"At worst {worst:.2f} s for one, and {total:.1f} s for all:",
          f"{total / count_seconds:.1f} times 1.0's count")


def time_verdicts(programs, verdict):
    times = [[], []]
    for line in big_positions(verdict):
        turns = [[solve(one, line) for one in programs] for _ in range(TURNS)]
        assert all(record["verdict"] == verdict for turn in turns for record in turn)
        for own, records in zip(times, zip(*turns)):
            own.append(statistics.median(float(record["ms"]) for record in records))
    for name, place in ("median", 50), ("95th percentile", 95), ("worst", 100):
        then, now = (sorted(own)[(len(own) * place + 99) // 100 - 1] for own in times)
        print(f"{len(times[0])} {verdict} positions, {name}: {then:.1f} ms in 1.0,",
              f"now {now:.1f} ms: {then / now:.1f} times as fast")


def count_decided(programs):
    lines = big_positions("unknown")
    for seconds, some in ("2", programs), ("10", programs[1:]):
        counts = [sum(solve(one, line, "--time-limit", seconds)["verdict"] != "unknown"
                      for line in lines) for one in some]
        print(f"Of {len(lines)} open positions on Wiegleb's board, decided in {seconds} s:",
              " in 1.0, now ".join(map(str, counts)))


def time_limits(program):
    questions = [["wiegleb@e1 e1"], ["wiegleb e5", "--shortest"],
                 ["triangle-36@a3 a3", "--shortest"]]
    calls = [(limit, Call(program, "solve", "--batch", "--time-limit", str(limit), *options,
                          lines=[line]))
             for line, *options in questions for limit in (0.1, 0.3, 0.5, 1, 2, 4, 10)]
    late = max(float(call.records[0]["ms"]) - 1000 * limit for limit, call in calls)
    print(f"Searches that are stopped: at most {late:.0f} ms late,",
          f"and {max(call.megabytes for _, call in calls):.0f} MB")


def main():
    sys.stdout.reconfigure(line_buffering=True)
    release = subprocess.run([ROOT / "build-aux/build-release", "1.0"], stdout=subprocess.PIPE,
                             encoding="utf-8")
    if release.returncode != 0:
        sys.exit(release.returncode)

    programs = [release.stdout.strip() + "/build/src/cli/pegwise-cli", sys.argv[1]]
    time_english(programs, time_count(programs))
    time_verdicts(programs, "lost")
    time_verdicts(programs, "winnable")
    time_limits(programs[1])
    count_decided(programs)


if __name__ == "__main__":
    main()
