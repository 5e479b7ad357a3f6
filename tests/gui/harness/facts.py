# SPDX-License-Identifier: GPL-3.0-or-later
"""Games to play, pegwise-cli to ask for more, and the translations."""

import functools
import os
import re
from pathlib import Path
from xml.etree import ElementTree

from .tools import run_tool

_SOLUTIONS = Path(__file__).parents[2] / "data" / "solutions.tsv"

BERGHOLT = next(line.split("\t")[2] for line in _SOLUTIONS.read_text("utf-8").splitlines()
                if line.startswith("english@d4\t"))

# The shortest way to be left with no jump on the English board.
DEAD_END = "d6-d4 d3-d5 d1-d3 b4-d4 e4-c4 g4-e4"

# Where random play on the English board stood at 13 pegs. Its rescue takes back two jumps.
LOST_PEGS = set("e1 e2 b3 e3 g3 f4 c5 g5 c6 e6 c7 d7 e7".split())


def jumps(moves: str) -> list[tuple[str, str]]:
    """Splits "d6-d4 g5-g3-e3" into single jumps."""
    paths = [move.split("-") for move in moves.split()]
    return [jump for holes in paths for jump in zip(holes, holes[1:])]


def find_level(chapter: str, **attributes: str) -> dict[str, str]:
    """The last level of that chapter with those attributes, which tell more than the CLI does."""
    pack = ElementTree.parse(Path(__file__).parents[3] / "data" / "packs" / "journey.pack")
    wanted = "".join(f"[@{name}='{value}']" for name, value in attributes.items())
    return pack.findall(f"chapter[@id='{chapter}']/level{wanted}")[-1].attrib


@functools.cache
def _read_catalogue(language: str) -> dict[str, str]:
    """Without mnemonics, and by its plural where a text has one. One with a context gives way."""
    text = (Path(__file__).parents[3] / "po" / f"{language}.po").read_text("utf-8")
    entries = re.findall(r'^(msgctxt .*\n)?msgid(?:_plural)? "(.+)"\nmsgstr(?:\[0\])? "(.+)"$',
                         text.replace('"\n"', ""), re.MULTILINE)
    return {label.replace("_", ""): translation.replace("_", "")
            for _, label, translation in sorted(entries, key=lambda entry: not entry[0])}


def translate(label: str, language: str) -> str:
    return label if language == "en" else _read_catalogue(language)[label]


def cli(*args: object, stdin: str = "") -> list[dict[str, str]]:
    """The records that pegwise-cli prints."""
    blocks = run_tool(os.environ["PEGWISE_CLI"], *args, stdin=stdin).strip("\n").split("\n\n")
    return [dict(line.split(": ", 1) for line in block.split("\n")) for block in blocks]
