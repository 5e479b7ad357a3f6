# SPDX-License-Identifier: GPL-3.0-or-later
"""When the window holds the sound output, on a server that suspends it after one idle second."""

import time

from harness import GuiTest, main, wait_until
from harness.tools import run_tool


class Output(GuiTest):
    def setUp(self):
        self.app = self.prepare()
        socket = self.app.session.folder / "sound"
        self.app.env["PULSE_SERVER"] = f"unix:{socket}"
        self.app.session.spawn(
            "pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no",
            "--load=module-null-sink", "--load=module-suspend-on-idle timeout=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}")
        wait_until(socket.exists, "the sound server")
        self.app.start()

    def read_state(self):
        return run_tool("pactl", "list", "short", "sinks", env=self.app.env).split()[-1]

    def wait_for_state(self, state):
        self.app.wait(lambda: self.read_state() == state, f"the output to be {state}")

    def test_it_is_awake_from_the_first_input_until_the_player_leaves(self):
        self.wait_for_state("SUSPENDED")
        self.app.key("Left")
        self.wait_for_state("RUNNING")
        self.app.play("d2-d4")
        time.sleep(4)
        self.assertEqual(self.read_state(), "RUNNING")

        self.app.preferences.open()
        self.app.preferences.sounds.press()
        self.wait_for_state("SUSPENDED")


if __name__ == "__main__":
    main()
