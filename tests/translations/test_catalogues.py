# SPDX-License-Identifier: GPL-3.0-or-later
"""Every visible string is marked, extracted and translated."""

import configparser
import gettext
import io
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
POTFILES = (ROOT / "po" / "POTFILES").read_text().split()
LANGUAGES = (ROOT / "po" / "LINGUAS").read_text().split()
THEMES = "data/themes/index.desktop"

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
    "g_str_equal",
}
# Classes of the toolkit's style sheet. Ours are read from style.css.
TOOLKIT_CLASSES = {
    "caption", "card", "dim-label", "flat", "heading", "linked", "numeric", "subtitle",
    "suggested-action",
}
CSS_CLASSES = TOOLKIT_CLASSES | set(
    re.findall(r"\.([a-z][\w-]*)", (ROOT / "src" / "ui" / "style.css").read_text("utf-8"))
)
BREAKPOINT = re.compile(r"\b(min|max)-(width|height|aspect-ratio):")

TOKEN = re.compile(
    r"""/\*.*?\*/ | ^\#include[^\n]* | '(?:\\.|[^'\\])' |
        "(?P<string>(?:\\.|[^"\\])*)" | (?P<call>\w*)\s*\( | (?P<close>\))""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
PROSE = re.compile(r"[a-z]{2} [A-Za-z]{2}|^_?[A-Z][a-z]+[.!?…]?$|^%[sd] [a-z]{2}|[a-z]{2} %[sd]")

MNEMONIC = re.compile(r"_(\w)")


def is_prose(text):
    if not PROSE.search(text) or BREAKPOINT.search(text):
        return False
    words = text.split()
    return words[0] not in TOOLKIT_CLASSES and not CSS_CLASSES.issuperset(words)


def unmarked_in_c(source):
    calls = []
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["close"]:
            calls.pop()
        elif token["string"] and is_prose(token["string"]):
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


def load_catalogue(language):
    compiled = subprocess.check_output(["msgfmt", "-o", "-", f"po/{language}.po"], cwd=ROOT)
    return gettext.GNUTranslations(io.BytesIO(compiled))


def labels_in_menu(menu):
    """What shows together: a submenu gives its own label, and not those of its items."""
    for child in menu:
        if child.tag == "section":
            yield from labels_in_menu(child)
        else:
            yield from (label.text for label in child.findall("attribute[@name='label']"))


class Untranslated(gettext.NullTranslations):
    def gettext(self, message):
        return None


class Marking(unittest.TestCase):
    def test_the_checks_see_what_they_should(self):
        code = 'f (_ ("Fine words"), "Not marked", "an-id", g ("Undo"), "%d pegs"); /* "A note" */'
        self.assertEqual(list(unmarked_in_c(code)), ["Not marked", "Undo", "%d pegs"])
        code = 'f ("flat card", "small stone", "1px and max-height: 2px");'
        self.assertEqual(list(unmarked_in_c(code)), ["small stone"])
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
                "env", "GETTEXTDATADIRS=po", "xgettext", "--files-from=po/POTFILES",
                "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
                f"--output={template.name}",
            )
            for language in LANGUAGES:
                self.assert_succeeds("msgcmp", f"po/{language}.po", template.name)

    def test_the_metainfo_has_no_text_that_needs_escaping(self):
        """gettext 0.21 looks such a text up as "&amp;" and 0.23 as "&", so one would miss it."""
        (metainfo,) = (ROOT / name for name in POTFILES if "metainfo" in name)
        texts = ElementTree.parse(metainfo).getroot().itertext()
        self.assertEqual([text for text in texts if re.search("[&<>]", text)], [])

    def test_formats_and_plurals_match(self):
        for language in LANGUAGES:
            self.assert_succeeds("msgfmt", "--check", "-o", "/dev/null", f"po/{language}.po")

    def test_every_theme_has_a_translated_name(self):
        self.assertIn(THEMES, POTFILES)
        themes = configparser.ConfigParser()
        themes.read(ROOT / THEMES, "utf-8")
        self.assertTrue(themes.sections())
        for language in LANGUAGES:
            catalogue = load_catalogue(language)
            catalogue.add_fallback(Untranslated())
            for theme in themes.sections():
                with self.subTest(language=language, theme=theme):
                    self.assertIsNotNone(catalogue.gettext(themes[theme]["Name"]))

    def test_mnemonics_differ_within_a_menu(self):
        menus = ElementTree.parse(ROOT / "src" / "ui" / "menus.ui")
        for catalogue in (gettext.NullTranslations(), *map(load_catalogue, LANGUAGES)):
            for menu in (*menus.iter("menu"), *menus.iter("submenu")):
                labels = [catalogue.gettext(label) for label in labels_in_menu(menu)]
                with self.subTest(labels):
                    keys = [key.lower() for label in labels for key in MNEMONIC.findall(label)]
                    self.assertEqual(len(set(keys)), len(labels))


if __name__ == "__main__":
    unittest.main()
