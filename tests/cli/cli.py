# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the real pegwise-cli and reads its records."""

import base64
import os
import pty
import signal
import subprocess
import zlib
from pathlib import Path

PROGRAM = os.environ["PEGWISE_CLI"]
DATA = Path(__file__).parent.parent / "data"


class Result:
    def __init__(self, process):
        self.status = process.returncode
        self.out = process.stdout.decode()
        self.err = process.stderr.decode()

    @property
    def records(self):
        blocks = self.out.strip("\n").split("\n\n") if self.out else []
        return [dict(line.split(": ", 1) for line in block.split("\n")) for block in blocks]

    @property
    def record(self):
        (only,) = self.records
        return only


def run(*args, stdin=b"", program=PROGRAM):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    return Result(subprocess.run([program, *args], input=data, capture_output=True))


def interrupt(progress, *args, stdin=""):
    """Presses Ctrl+C once a terminal shows that progress. Returns the status and the output."""
    terminal, its_end = pty.openpty()
    with open(terminal, "rb", buffering=0) as screen, subprocess.Popen(
        [PROGRAM, *args],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=its_end,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(its_end)
        process.stdin.write(stdin.encode())
        process.stdin.close()
        shown = b""
        while progress.encode() not in shown:
            shown += screen.read(1024)
        process.send_signal(signal.SIGINT)
        return process.wait(30), process.stdout.read().decode()


def table(name):
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def seal(*contents):
    """A code made from docs/run-codes.md alone."""
    data = bytes([len(contents) + 5, *contents])
    data += zlib.crc32(data).to_bytes(4, "little")
    return "PEG1-" + base64.urlsafe_b64encode(data).decode().rstrip("=")
