# SPDX-License-Identifier: GPL-3.0-or-later
"""F1, on desktops with a help viewer, with a broken one and with none."""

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

    def start_on_desktop(self, viewer=None, folder="build", has_pages=True, **options):
        """The desktop's only help viewer is the shell script given, if any."""
        app = self.prepare(**options)
        self.relocate(app, folder, has_pages)
        entries = app.home / ".local/share/applications"
        entries.mkdir(parents=True)

        # The system's data, for its icons, but without its applications.
        data = app.home / "system"
        data.mkdir()
        for name in ["glib-2.0", "icons", "mime"]:
            (data / name).symlink_to(Path("/usr/share") / name)
        app.env.update(XDG_DATA_DIRS=str(data), XDG_CONFIG_DIRS=str(data))

        if viewer is not None:
            program = app.home / "viewer"
            program.write_text(f"#!/bin/sh\n{viewer}\n")
            program.chmod(0o755)
            (entries / "org.example.Viewer.desktop").write_text(
                f"[Desktop Entry]\nType=Application\nName=Viewer\nExec={program} %u\n"
                "DBusActivatable=true\nMimeType=x-scheme-handler/ghelp;\n")
            (entries / "mimeinfo.cache").write_text(
                "[MIME Cache]\nx-scheme-handler/ghelp=org.example.Viewer.desktop;\n")
        app.start()
        return app

    def open_reader(self, app, sign=None):
        app.key("F1")
        (sign or app.help.sign).find()
        app.focus()


class Viewer(HelpTest):
    def read_what_f1_opens(self, app):
        note = app.home / "opened"
        note.unlink(missing_ok=True)
        app.key("F1")
        uri = app.wait(lambda: note.exists() and note.read_text(), "the viewer to start")
        self.assertRegex(uri, "^ghelp:///")
        return (Path(uri.removeprefix("ghelp://")) / "rules.page").read_text()

    def test_the_viewer_gets_the_pages_in_the_apps_language(self):
        app = self.start_on_desktop('[ -e "$HOME/mended" ] && printf %s "$1" >"$HOME/opened"')
        self.open_reader(app)
        app.key("Escape")
        app.help.wait_until_gone()
        app.focus()
        (app.home / "mended").touch()

        self.assertIn(RULE, self.read_what_f1_opens(app))
        app.activate("app.language", "tr")
        app.game.new_game.in_language("tr").find()
        self.assertIn(TURKISH_RULE, self.read_what_f1_opens(app))
        app.assert_absent(re.compile("Pegwise (Help|Yardımı)"))

    def test_a_viewer_that_fails_gives_way_to_the_reader(self):
        self.open_reader(self.start_on_desktop("exit 1"))

    def test_a_path_that_yelp_cannot_open_goes_to_the_reader(self):
        self.open_reader(self.start_on_desktop("exit 0", folder="ön ek"))

    def test_a_viewer_that_was_removed_gives_way_to_the_reader(self):
        app = self.start_on_desktop("exit 0")
        (app.home / "viewer").unlink()
        self.open_reader(app)


class Reader(HelpTest):
    def test_the_index_leads_to_the_rules_and_back(self):
        app = self.start_on_desktop()
        self.open_reader(app)
        app.help.link("The Rules").click()
        app.wait_for_text(RULE)
        app.help.back.click()
        app.help.index.find()

    def test_pictures_get_their_room_in_a_narrow_window(self):
        app = self.start_on_desktop()
        app.resize(360, 600)
        self.open_reader(app)
        app.help.link("The Rules").click()
        _, above = app.locate(app.find(re.compile(RULE)))
        _, below = app.locate(app.find("Before and after a jump"))
        self.assertGreater(below - above, 150)

    def test_the_keyboard_follows_links_and_escape_leads_out(self):
        app = self.start_on_desktop()
        self.open_reader(app)
        app.key("Tab", "Return")
        app.wait_for_text(RULE)
        app.key("Tab", "Return")
        app.wait_for_text("calls a game lost only when it has proven so")
        app.key("alt+Left")
        app.wait_for_text(RULE)
        app.key("Escape")
        app.help.index.find()
        app.key("Escape")
        app.help.wait_until_gone()

    def test_the_page_stays_open_through_a_switch_of_language(self):
        app = self.start_on_desktop(settings={"language": "'tr'"})
        self.open_reader(app, app.help.turkish_sign)
        app.help.link("Kurallar").click()
        app.wait_for_text(TURKISH_RULE)
        app.key("ctrl+l")
        app.wait_for_text(RULE)
        app.help.back.press()
        app.help.index.find()

    def test_without_its_pages_the_reader_offers_the_lesson(self):
        app = self.start_on_desktop("exit 0", has_pages=False)
        self.open_reader(app, app.help.failure)
        app.wait_for_text("index.page")
        app.help.lesson.press()
        app.wait_for_text("Step 1 of")


if __name__ == "__main__":
    main()
