# SPDX-License-Identifier: GPL-3.0-or-later
"""The help's pages, catalogues and pictures agree with Mallard and with each other."""

import gettext
import os
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(os.environ["PEGWISE_HELP_SOURCE"])
BUILT = Path(os.environ["PEGWISE_HELP"])
LANGUAGES = (SOURCE / "LINGUAS").read_text().split()
PAGES = sorted((SOURCE / "C").glob("*.page"))
FIGURES = sorted((SOURCE / "C/figures").iterdir())
TOLERANCE = 32  # of 255, for the smaller palette of the stored pictures
MALLARD = "{http://projectmallard.org/1.0/}"


def built_page(language, page):
    return BUILT / language / "pegwise" / page.name


def find_all(page, element):
    return list(ElementTree.parse(page).iter(MALLARD + element))


def read_labels(page):
    return [" ".join(label.text.split()) for label in find_all(page, "gui")]


def read_size(png):
    return struct.unpack(">II", png.read_bytes()[16:24])


def read_pixels(png, *drawing):
    """At a quarter of the size, where the smoothing of edges hardly shows."""
    if shutil.which("convert") is None:
        raise unittest.SkipTest("ImageMagick is not installed")
    return subprocess.check_output(["convert", png, *drawing, "-background", "white", "-flatten",
                                    "-scale", "25%", "-depth", "8", "rgb:-"])


def count_changes(pixels, others):
    return sum(abs(one - other) > TOLERANCE for one, other in zip(pixels, others, strict=True))


class HelpTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_passes(self, *command):
        result = subprocess.run(command, text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, 0, result.stdout)


class Pages(HelpTest):
    def test_yelp_check_passes_in_every_language(self):
        self.assertTrue(shutil.which("yelp-check"), "yelp-check, from yelp-tools, is missing")
        for language in ["C", *LANGUAGES]:
            for check in ["validate", "ids", "links", "media", "orphans"]:
                with self.subTest(language=language, check=check):
                    self.assert_passes(
                        "yelp-check", check, *(built_page(language, page) for page in PAGES))

    def test_validation_finds_its_schema_and_refuses_a_bad_page(self):
        page = self.folder / "index.page"
        page.write_text(PAGES[0].read_text().replace("</page>", "<item/></page>"))
        with self.assertRaisesRegex(AssertionError, "Relax-NG validity error"):
            self.assert_passes("yelp-check", "validate", page)

    def test_the_index_lists_each_page_where_the_page_says_it_belongs(self):
        listed = {(group, "index#" + section.get("id"))
                  for section in find_all(SOURCE / "C/index.page", "section")
                  for group in section.find(MALLARD + "links").get("groups").split()}
        links = {page.stem: link for page in PAGES for link in find_all(page, "link")
                 if link.get("type") == "guide"}
        self.assertEqual(listed, {(name, link.get("xref")) for name, link in links.items()})
        self.assertEqual([link.get("group") for link in links.values()], list(links))

    def test_meson_installs_every_page_and_picture(self):
        listed = re.findall(r"'([\w/-]+\.(?:page|png))'", (SOURCE / "meson.build").read_text())
        self.assertCountEqual([SOURCE / "C" / name for name in listed], PAGES + FIGURES)


class Catalogues(HelpTest):
    def test_no_string_is_missing_fuzzy_or_stale(self):
        template = self.folder / "help.pot"
        self.assert_passes("itstool", "-o", template, *PAGES)
        for language in LANGUAGES:
            catalogue = SOURCE / language / f"{language}.po"
            with self.subTest(language=language):
                self.assert_passes("msgfmt", "--check", "-o", os.devnull, catalogue)
                self.assert_passes("msgcmp", catalogue, template)
                self.assert_passes("msgcmp", "--use-untranslated", template, catalogue)
                self.assertNotIn("\n#~", catalogue.read_text())

    def test_translations_keep_their_links(self):
        for language in LANGUAGES:
            for page in PAGES:
                with self.subTest(language=language, page=page.name):
                    self.assertCountEqual(
                        [link.get("xref") for link in find_all(built_page(language, page), "link")],
                        [link.get("xref") for link in find_all(page, "link")])


class Labels(HelpTest):
    def read_app_catalogue(self, language):
        """Pairs of English and translated strings, without mnemonics."""
        compiled = self.folder / "app.mo"
        self.assert_passes("msgfmt", "-o", compiled, SOURCE.parent / "po" / f"{language}.po")
        with compiled.open("rb") as file:
            strings = gettext.GNUTranslations(file)._catalog
        return [(english.split("\x04")[-1].replace("_", ""), translated.replace("_", ""))
                for english, translated in strings.items() if isinstance(english, str)]

    def test_the_pages_quote_the_apps_labels_exactly(self):
        for language in LANGUAGES:
            strings = self.read_app_catalogue(language)
            for page in PAGES:
                with self.subTest(language=language, page=page.name):
                    labels = set(read_labels(page))
                    quoted = set(read_labels(built_page(language, page)))
                    pairs = [pair for pair in strings if pair[0] in labels and pair[1] in quoted]
                    self.assertEqual({english for english, _ in pairs}, labels)
                    self.assertEqual({translated for _, translated in pairs}, quoted)


class Pictures(HelpTest):
    def test_every_picture_is_what_the_game_draws_today(self):
        self.assert_passes(os.environ["PEGWISE_DRAW_FIGURES"], self.folder)
        self.assertEqual({png.name: read_size(png) for png in self.folder.iterdir()},
                         {png.name: read_size(png) for png in FIGURES})
        stale = [png.name for png in FIGURES
                 if count_changes(read_pixels(png), read_pixels(self.folder / png.name))]
        self.assertEqual(stale, [], "Remake them with the target help-figures")

    def test_a_dot_would_make_a_picture_stale(self):
        dotted = read_pixels(FIGURES[0], "-fill", "black", "-draw", "circle 8,8 8,11")
        self.assertGreater(count_changes(read_pixels(FIGURES[0]), dotted), 0)

    def test_every_picture_is_shown_in_its_own_proportions(self):
        shown = {SOURCE / "C" / media.get("src"): media
                 for page in PAGES for media in find_all(page, "media")}
        self.assertCountEqual(shown, FIGURES)
        for png, media in shown.items():
            width, height = read_size(png)
            self.assertAlmostEqual(int(media.get("width")) / int(media.get("height")),
                                   width / height, delta=0.01, msg=png.name)


if __name__ == "__main__":
    unittest.main(verbosity=2)
