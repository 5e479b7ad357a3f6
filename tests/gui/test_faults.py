# SPDX-License-Identifier: GPL-3.0-or-later
"""What the player sees when the disk is full or read-only, or a stored file is spoilt."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from harness import GuiTest, main

PLAYER = Path(__file__).parents[1] / "data" / "player-1.0"
IN_NAMESPACE = "PEGWISE_HAS_OWN_MOUNTS"


def enter_namespace():
    """Runs this file again where its mounts are private, if the system allows that."""
    unshare = ["unshare", "--mount", *(["--map-root-user"] if os.getuid() != 0 else [])]
    probe = [*unshare, "mount", "-t", "tmpfs", "tmpfs", tempfile.gettempdir()]
    if (IN_NAMESPACE not in os.environ and shutil.which("unshare")
            and subprocess.run(probe, capture_output=True).returncode == 0):
        os.execvpe("unshare", [*unshare, sys.executable, *sys.argv],
                   {**os.environ, IN_NAMESPACE: "1"})


class Faults(GuiTest):
    def mount_home(self):
        if IN_NAMESPACE not in os.environ:
            self.skipTest("this system allows no private mounts")
        home = Path(tempfile.mkdtemp(prefix="pegwise-"))
        self.addCleanup(home.rmdir)
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", home], check=True)
        self.addCleanup(subprocess.run, ["umount", "--lazy", home], check=True)
        return home

    def outlast(self, home, begin, end, message):
        app = self.start(home=home, settings={"style": "'dark'"})
        app.play("d6-d4")
        app.quit()
        begin()

        app.start()
        app.play("f5-d5")
        app.activate("app.language", "en")  # A jump alone may still fit on a full disk.
        app.wait_for_text(message)
        app.play("e7-e5")
        app.activate("app.language", "tr")
        app.wait_for_cell("e7", "boş")

        end()
        app.wait(lambda: "e7-e5" in (app.data_folder / "games.journal").read_text()
                 and "'tr'" in (app.data_folder / "settings.journal").read_text(), "a save")
        app.kill()
        app.start()
        app.wait_for_cell("e7", "boş")
        self.assertIn("style='dark'", (home / ".config/glib-2.0/settings/keyfile").read_text())

    def test_full_disk(self):
        home = self.mount_home()

        def fill():
            with suppress(OSError):
                (home / "ballast").write_bytes(bytes(16 << 20))

        self.outlast(home, fill, (home / "ballast").unlink, "The disk is full")

    def test_read_only_home(self):
        home = self.mount_home()

        def remount(mode):
            return lambda: subprocess.run(["mount", "-o", f"remount,{mode}", home], check=True)

        self.outlast(home, remount("ro"), remount("rw"), "cannot write to its folder")

    def test_damaged_file(self):
        app = self.prepare(settings={"language": "'en'", "page": "'classic'",
                                     "at-guest-table": "false"})
        shutil.copytree(PLAYER / "data", app.data_folder)
        app.start()
        app.quit()
        games = app.data_folder / "games.journal"
        games.write_bytes(games.read_bytes()[:-5])

        app.start()
        app.wait_for_text("A saved file was damaged")
        app.game.undo(9).find()
        app.quit()
        self.assertTrue(games.with_name("games.journal.damaged-1").exists())


if __name__ == "__main__":
    enter_namespace()
    main()
