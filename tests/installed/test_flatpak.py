# SPDX-License-Identifier: GPL-3.0-or-later
"""The Flatpak that is installed in $FLATPAK_USER_DIR."""

import configparser
from pathlib import Path

from harness import main
from installed import InstalledCopy
from sandbox import DEPLOYED, SandboxTest


def read_memory_maps(name, pid):
    """Of the process of that name among this one and its descendants."""
    process = Path("/proc", str(pid))
    try:
        if (process / "comm").read_text().strip() == name:
            return (process / "maps").read_text()
        children = (process / "task" / str(pid) / "children").read_text().split()
    except FileNotFoundError:
        return ""  # A helper has ended.
    return "".join(read_memory_maps(name, child) for child in children)


class Flatpak(InstalledCopy, SandboxTest):
    prefix = DEPLOYED / "files"

    def test_f1_opens_the_help_in_the_games_language(self):
        app = self.prepare_program("pegwise", locale="en_US.UTF-8")
        app.start()
        for language, sign, link, caption in [
            ("en", app.help.sign, "The Rules", "Before and after a jump"),
            ("tr", app.help.turkish_sign, "Kurallar", "Atlayıştan önce ve sonra"),
        ]:
            with self.subTest(language=language):
                app.activate("app.language", language)
                app.key("F1")
                sign.find()
                app.focus()
                app.help.link(link).click()
                app.find(caption)
                app.key("ctrl+w")
                app.wait_until_gone(caption)
                app.focus()

    def test_asks_for_no_network_and_no_files(self):
        metadata = configparser.ConfigParser()
        metadata.read(DEPLOYED / "metadata")
        context = metadata["Context"]
        granted = {kind: set(context[kind].split(";")) - {""} for kind in context}
        # Flatpak spells fallback-x11 with x11 beside it.
        granted["sockets"].discard("x11")
        self.assertEqual(granted, {
            "devices": {"dri"},
            "shared": {"ipc"},
            "sockets": {"fallback-x11", "pulseaudio", "wayland"},
        })
        self.assertEqual([name for name in metadata if "Bus Policy" in name], [])

    def test_sandbox_hides_the_players_files(self):
        shell = self.prepare_program("sh")
        (shell.home / "diary").touch()
        result = shell.launch_again("-c", 'ls -A "$HOME"')
        self.assertIn(".var", result.stdout.split())
        self.assertNotIn("diary", result.stdout.split())

    def test_the_first_input_loads_the_sound_library(self):
        app = self.prepare_program("pegwise")
        app.start()
        app.key("Left")
        app.wait(lambda: "libpulse-simple" in read_memory_maps("pegwise", app.pid), "libpulse")


if __name__ == "__main__":
    main()
