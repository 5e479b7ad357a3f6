# SPDX-License-Identifier: GPL-3.0-or-later
"""Every visible string is marked, extracted and translated."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
POTFILES = (ROOT / "po" / "POTFILES").read_text().split()
LANGUAGES = (ROOT / "po" / "LINGUAS").read_text().split()

# The same in every language: names, and what is printed on keys.
NEVER_TRANSLATED = {
    "Pegwise", "English", "Türkçe", "Ctrl", "Shift", "Alt", "Esc", "Escape", "Enter",
    "Adwaita Sans, Cantarell, Sans Bold",
}
VISIBLE_PROPERTIES = {
    "label", "title", "subtitle", "description", "text", "tooltip-text", "placeholder-text",
}
MARKERS = {"_", "N_", "C_", "NC_", "ngettext"}
NOT_FOR_PLAYERS = {
    "g_error", "g_critical", "g_warning", "g_set_error", "g_set_error_literal", "g_print",
    "g_dpgettext2", "g_markup_printf_escaped", "pw_record_new_from_places",
}

TOKEN = re.compile(
    r"""/\*.*?\*/ | ^\#include[^\n]* | '(?:\\.|[^'\\])' |
        "(?P<string>(?:\\.|[^"\\])*)" | (?P<call>\w*)\s*\( | (?P<close>\))""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
PROSE = re.compile(r"[a-z]{2} [A-Za-z]{2}|^_?[A-Z][a-z]+[.!?…]?$|^%[sd] [a-z]{2}|[a-z]{2} %[sd]")


def unmarked_in_c(source):
    calls = []
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["close"]:
            calls.pop()
        elif token["string"] and PROSE.search(token["string"]):
            if not (MARKERS | NOT_FOR_PLAYERS).intersection(calls):
                yield token["string"]


def unmarked_in_ui(source):
    for element in ElementTree.fromstring(source).iter():
        is_visible = element.get("name") in VISIBLE_PROPERTIES or element.tag == "item"
        text = (element.text or "").strip()
        if is_visible and re.search(r"[^\W\d_]", text) and element.get("translatable") != "yes":
            yield text


def sources(*folders):
    return sorted(
        path for folder in folders for path in (ROOT / folder).rglob("*")
        if path.suffix in (".c", ".ui")
    )


class Marking(unittest.TestCase):
    def test_the_checks_see_what_they_should(self):
        code = 'f (_ ("Fine words"), "Not marked", "an-id", g ("Undo"), "%d pegs"); /* "A note" */'
        self.assertEqual(list(unmarked_in_c(code)), ["Not marked", "Undo", "%d pegs"])
        template = '<o><p name="label">Hint</p><p name="title" translatable="yes">Undo</p></o>'
        self.assertEqual(list(unmarked_in_ui(template)), ["Hint"])

    def test_visible_strings_are_marked(self):
        for path in sources("src/model", "src/ui", "src/app"):
            find = unmarked_in_c if path.suffix == ".c" else unmarked_in_ui
            with self.subTest(path.name):
                self.assertEqual(set(find(path.read_text("utf-8"))) - NEVER_TRANSLATED, set())

    def test_marked_files_are_listed(self):
        marker = re.compile(r"\b(%s) \(|translatable=" % "|".join(MARKERS))
        marked = {
            str(path.relative_to(ROOT)) for path in sources("src")
            if marker.search(path.read_text("utf-8"))
        }
        self.assertEqual(marked - set(POTFILES), set())


class Catalogues(unittest.TestCase):
    def assert_succeeds(self, *command):
        result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_nothing_is_missing_or_fuzzy(self):
        self.assertIn("tr", LANGUAGES)
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            self.assert_succeeds(
                "xgettext", "--files-from=po/POTFILES", "--from-code=UTF-8",
                "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", f"--output={template.name}",
            )
            for language in LANGUAGES:
                self.assert_succeeds("msgcmp", f"po/{language}.po", template.name)

    def test_formats_and_plurals_match(self):
        for language in LANGUAGES:
            self.assert_succeeds("msgfmt", "--check", "-o", "/dev/null", f"po/{language}.po")


if __name__ == "__main__":
    unittest.main()
