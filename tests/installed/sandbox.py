# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the programs of the Flatpak that is installed in $FLATPAK_USER_DIR."""

import os
from pathlib import Path

from harness import GuiTest
from installed import APP_ID

INSTALLATION = {name: os.environ[name] for name in ("FLATPAK_USER_DIR", "FLATPAK_SYSTEM_DIR")}
DEPLOYED = Path(INSTALLATION["FLATPAK_USER_DIR"], "app", APP_ID, "current", "active")


class SandboxTest(GuiTest):
    def prepare_program(self, name, **options):
        command = ["flatpak", "run", f"--command={name}", APP_ID]
        # The sandbox chooses where settings go, as it does for a player.
        env = {**INSTALLATION, "GSETTINGS_BACKEND": None}
        return self.prepare(command=command, env=env, **options)
