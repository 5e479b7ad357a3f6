# SPDX-License-Identifier: GPL-3.0-or-later
"""The desktop entry and the metainfo, as they are installed."""

import configparser
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

ENTRY = Path(os.environ["PEGWISE_DESKTOP_ENTRY"])
METAINFO = Path(os.environ["PEGWISE_METAINFO"])
SOURCE = Path(__file__).parent.parent.parent


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


def report(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


class DesktopFiles(unittest.TestCase):
    def setUp(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(ENTRY, encoding="utf-8")
        self.entry = parser["Desktop Entry"]
        self.metainfo = ElementTree.parse(METAINFO)

    @needs("desktop-file-validate")
    def test_entry_is_valid(self):
        result = report("desktop-file-validate", ENTRY)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    @needs("appstreamcli")
    def test_metainfo_is_valid(self):
        result = report("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        findings = set(re.findall(r"^[EWI]: \S+ (.*)", result.stdout, re.MULTILINE))
        # The homepage is the publisher's to fill in, and AppStream 0.16 predates <developer>.
        self.assertEqual(findings - {"url-homepage-missing", "unknown-tag developer"}, set())
        self.assertTrue(result.returncode == 0 or "url-homepage-missing" in findings, result.stdout)

    def test_names_agree(self):
        app_id = self.metainfo.findtext("id")
        self.assertEqual(self.metainfo.findtext("launchable"), ENTRY.name)
        self.assertEqual((ENTRY.stem, self.entry["Icon"]), (app_id, app_id))
        for name, size in (f"{app_id}.svg", 128), (f"{app_id}-symbolic.svg", 16):
            icon = ElementTree.parse(SOURCE / "data" / "icons" / name).getroot()
            self.assertEqual(icon.get("viewBox"), f"0 0 {size} {size}")

    def test_newest_release_is_this_version(self):
        release = self.metainfo.find("releases/release")
        self.assertEqual(release.get("version"), os.environ["PEGWISE_VERSION"])

    def test_links_reach_the_game(self):
        self.assertEqual(self.entry["Exec"], "pegwise %U")
        self.assertIn("x-scheme-handler/pegwise", self.entry["MimeType"].split(";"))

    def test_found_by_its_turkish_name(self):
        keywords = self.entry.get("Keywords[tr]", self.entry["Keywords"])
        self.assertIn("Solo Test", keywords.split(";"))

    def test_translations_are_merged(self):
        language = "{http://www.w3.org/XML/1998/namespace}lang"
        summary = self.metainfo.findtext(f"summary[@{language}='tr']")
        self.assertNotIn(summary, (None, self.metainfo.findtext("summary")))
        self.assertEqual(self.entry["Comment[tr]"], summary)
        for tag in "p", "li":
            texts = self.metainfo.iterfind(f"description//{tag}")
            languages = [text.get(language) for text in texts]
            self.assertEqual(languages.count("tr"), languages.count(None), tag)


if __name__ == "__main__":
    unittest.main()
