#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints a pack of data/packs as the C tables of src/core/packs/pw-pack.h."""

import json
import sys
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

TEXTS = {"id", "puzzle", "solution", "route", "rings"}
NUMBERS = {"par", "at-least", "difficulty", "n-opening"}
CHOICES = {"guide", "demand"}
FLAGS = {"shows-way"}


def quote(text: str) -> str:
    return json.dumps(" ".join(text.split()), ensure_ascii=False)


def print_value(name: str, value: str) -> str:
    if name in TEXTS:
        return quote(value)
    if name in NUMBERS:
        return str(int(value))
    if name in CHOICES:
        return f"PW_{name}_{value}".upper()
    if name in FLAGS and value == "yes":
        return "TRUE"
    sys.exit(f'{sys.argv[1]}: {name}="{value}" means nothing in a pack')


def print_fields(element: Element, **more: object) -> str:
    fields = {name: print_value(name, value) for name, value in element.items()}
    fields |= {text.tag: quote(text.text or "") for text in element if text.get("id") is None}
    fields |= {name: str(value) for name, value in more.items()}
    return "{ %s }" % ", ".join(f".{name.replace('-', '_')} = {fields[name]}" for name in fields)


def main() -> None:
    pack = ElementTree.parse(sys.argv[1]).getroot()
    symbol = f"pw_pack_{pack.get('id')}"
    chapters: list[str] = []
    levels: list[str] = []

    for number, chapter in enumerate(pack):
        own = [print_fields(one, chapter=f"&chapters[{number}]") for one in chapter.iter("level")]
        chapters.append(
            print_fields(
                chapter, pack=f"&{symbol}", n_levels=len(own), levels=f"&levels[{len(levels)}]"
            )
        )
        levels += own

    whole = print_fields(
        pack, n_chapters=len(chapters), chapters="chapters", n_levels=len(levels), levels="levels"
    )
    separator = ",\n"
    source = f"""#include "core/packs/pw-pack.h"
static const PwChapter chapters[{len(chapters)}];
static const PwLevel levels[] = {{\n{separator.join(levels)}\n}};
static const PwChapter chapters[] = {{\n{separator.join(chapters)}\n}};
const PwPack {symbol} = {whole};
"""
    sys.stdout.buffer.write(source.encode())


if __name__ == "__main__":
    main()
