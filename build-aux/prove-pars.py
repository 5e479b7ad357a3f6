#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Proves the pars that data/packs/challenges.pack lacks, and writes them there as they come.

A new challenge needs only its id and its puzzle: it gets a solution, a grade and its place. One
that resists keeps the shortest solution and the highest lower bound of all runs.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

PACK = Path(__file__).resolve().parent.parent / "data" / "packs" / "challenges.pack"
FIRST_LINE = ["id", "puzzle", "par", "at-least", "difficulty"]


def ask(*command: str) -> dict[str, str]:
    output = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return dict(line.split(": ", 1) for line in output.splitlines())


def prove(level: Element, cli: str, limits: list[str]) -> str:
    fields = level.attrib
    answer = ask(cli, "par", fields["puzzle"], *limits)
    if answer.get("verdict") != "winnable":
        sys.exit(f"{fields['id']} is not known to be winnable")

    if "solution" not in fields or int(answer["moves"]) < len(fields["solution"].split()):
        fields["solution"] = answer["solution"]
    if "difficulty" not in fields:
        fields["difficulty"] = ask(cli, "grade", fields["puzzle"])["difficulty"]

    moves = len(fields["solution"].split())
    at_least = max(int(answer["at-least"]), int(fields.pop("at-least", 0)))
    fields["par" if at_least == moves else "at-least"] = str(at_least)
    return f"par {moves}" if at_least == moves else f"{at_least} to {moves} moves"


def print_texts(element: Element, indent: str) -> list[str]:
    texts = [child for child in element if child.tag != "level"]
    return [f"{indent}<{text.tag}>{escape(text.text or '')}</{text.tag}>" for text in texts]


def print_level(level: Element) -> list[str]:
    fields = " ".join(f'{name}="{level.get(name)}"' for name in FIRST_LINE if name in level.attrib)
    tag = f"    <level {fields}"
    if "solution" in level.attrib:
        tag += f'\n           solution="{level.get("solution")}"'
    texts = print_texts(level, "      ")
    return [tag + ">", *texts, "    </level>"] if texts else [tag + "/>"]


def save(pack: Element) -> None:
    preamble = PACK.read_text("utf-8").partition("<pack ")[0]
    lines = [f'{preamble}<pack id="{pack.get("id")}">']
    for chapter in pack:
        lines += [f'  <chapter id="{chapter.get("id")}">', *print_texts(chapter, "    ")]
        for level in sorted(chapter.iter("level"), key=lambda one: int(one.get("difficulty", 0))):
            lines += print_level(level)
        lines.append("  </chapter>")
    PACK.write_text("\n".join([*lines, "</pack>\n"]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of pegwise-cli")
    parser.add_argument("prefix", nargs="?", default="", help="only ids that begin so")
    parser.add_argument("--time-limit", default="60", metavar="SECONDS", help="for each challenge")
    parser.add_argument("--memory", default="4096", metavar="MEGABYTES")
    arguments = parser.parse_args()
    limits = ["--time-limit", arguments.time_limit, "--memory", arguments.memory]

    pack = ElementTree.parse(PACK).getroot()
    levels = [level for level in pack.iter("level")
              if "par" not in level.attrib and level.attrib["id"].startswith(arguments.prefix)]
    for number, level in enumerate(levels, 1):
        started = time.monotonic()
        result = prove(level, arguments.cli, limits)
        save(pack)
        print(f"{number} of {len(levels)}, {level.get('id')}: {result},",
              f"{time.monotonic() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()
