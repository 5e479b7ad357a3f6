# SPDX-License-Identifier: GPL-3.0-or-later
"""F1 and the help's reader."""

import re
import shutil
from pathlib import Path

from harness import GuiTest, main

RULE = "A peg jumps over a neighbouring peg"
TURKISH_RULE = "Taş, komşusu olan taşın üzerinden"


class HelpTest(GuiTest):
    def relocate(self, app, name, has_pages):
        """Runs the app from a build folder of that name, wherever the real one is."""
        program = Path(app.command[0])
        build = app.home / name
        (build / "meson-info").mkdir(parents=True)
        (build / "src/app").mkdir(parents=True)
        for part in ["data", "po", "help"] if has_pages else ["data", "po"]:
            (build / part).symlink_to(program.parents[2] / part)
        app.command = [shutil.copy(program, build / "src/app")]

    def start_in(self, folder="build", has_pages=True, **options):
        app = self.prepare(**options)
        self.relocate(app, folder, has_pages)
        app.start()
        return app

    def open_reader(self, app, sign=None):
        app.key("F1")
        (sign or app.help.sign).find()
        app.focus()


class Reader(HelpTest):
    def test_it_opens_in_the_apps_language_whatever_viewer_the_desktop_has(self):
        app = self.prepare()
        entries = app.home / ".local/share/applications"
        entries.mkdir(parents=True)
        (entries / "org.example.Viewer.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=touch {app.home}/opened\n")
        (entries / "mimeinfo.cache").write_text(
            "[MIME Cache]\nx-scheme-handler/ghelp=org.example.Viewer.desktop;\n")
        app.start()

        self.open_reader(app)
        app.key("Escape")
        app.help.wait_until_gone()
        app.focus()
        app.activate("app.language", "tr")
        self.open_reader(app, app.help.turkish_sign)
        self.assertFalse((app.home / "opened").exists())

    def test_its_folder_may_have_any_name(self):
        self.open_reader(self.start_in("ön ek"))

    def test_the_index_leads_to_the_rules_and_back(self):
        app = self.start()
        self.open_reader(app)
        app.help.link("The Rules").click()
        app.wait_for_text(RULE)
        app.help.back.click()
        app.help.index.find()

    def test_pictures_get_their_room_in_a_narrow_window(self):
        app = self.start()
        app.resize(360, 600)
        self.open_reader(app)
        app.help.link("The Rules").click()
        _, above = app.locate(app.find(re.compile(RULE)))
        _, below = app.locate(app.find("Before and after a jump"))
        self.assertGreater(below - above, 150)

    def test_the_keyboard_follows_links_and_escape_leads_out(self):
        app = self.start()
        self.open_reader(app)
        app.key("Tab", "Return")
        app.wait_for_text(RULE)
        app.key("Tab", "Tab", "Tab", "Tab", "Return")
        app.wait_for_text("calls a game lost only when it has proven so")
        app.key("alt+Left")
        app.wait_for_text(RULE)
        app.key("Escape")
        app.help.index.find()
        app.key("Escape")
        app.help.wait_until_gone()

    def test_the_page_stays_open_through_a_switch_of_language(self):
        app = self.start(settings={"language": "'tr'"})
        self.open_reader(app, app.help.turkish_sign)
        app.help.link("Kurallar").click()
        app.wait_for_text(TURKISH_RULE)
        app.key("ctrl+l")
        app.wait_for_text(RULE)
        app.help.back.press()
        app.help.index.find()

    def test_without_its_pages_the_reader_offers_the_journey(self):
        app = self.start_in(has_pages=False)
        self.open_reader(app, app.help.failure)
        app.wait_for_text("index.page")
        app.help.how_to_play.press()
        app.journey.wait_until_shown()


if __name__ == "__main__":
    main()
