# SPDX-License-Identifier: GPL-3.0-or-later
"""The running program: its start and end, its locale and clock, and its actions."""

import configparser
import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from .bus import Address, BusError, variant
from .session import Session
from .tools import PATIENCE, end_process, find_libfaketime, find_twin, wait_until

APP_ID = "io.github.pegwise.Pegwise"
_APP_PATH = "/" + APP_ID.replace(".", "/")
FRAME_SECONDS = 0.02
_WINDOW_FRAME = 10  # What GTK's own frame takes of a window's size, with no compositor.
_COPIES = ("", ".backup")  # A kill may fall between the two.

# GLib drops its table of 2,048 quarks on purpose when it outgrows it, which a visit to most pages
# brings about. LeakSanitizer has no symbol to suppress that by, so it passes if it is all there is.
_OUTGROWN_QUARK_TABLE = "SUMMARY: AddressSanitizer: 16384 byte(s) leaked in 1 allocation(s)."

_VARIABLES = {
    "G_DEBUG": "fatal-warnings",
    "G_ENABLE_DIAGNOSTIC": "1",
    "GSK_RENDERER": "cairo",
    "GDK_DEBUG": "gl-disable",
    "GDK_DISABLE": "gl",
    "ADW_DISABLE_PORTAL": "1",
    "GIO_USE_VFS": "local",
    "TZ": "UTC",
}


class Process:
    """Options:

    command     what to run, if not $PEGWISE
    probed      whether to run its twin that holds layout-probe.c
    size        the width and height of the window's content
    locale      the value of LANG
    clock       the time at the start, in UTC unless env has a TZ, such as "2027-03-01 12:00:00"
    settings    GSettings for the first start, in GVariant's text form: {"style": "'dark'"}
    animations  whether the desktop allows them
    reduced_motion  whether it asks for that, which takes GTK 4.22
    font_size   the desktop's, in points
    can_close   whether the window has a close button
    patient     whether two clicks on one spot are a double click, however long they take
    env         more environment variables; None unsets one
    """

    def __init__(self, session: Session, *, command: Sequence[str] = (), locale: str = "C.UTF-8",
                 clock: str | None = None, settings: dict[str, object] | None = None,
                 animations: bool = False, font_size: int = 11, can_close: bool = True,
                 env: Mapping[str, str | None] | None = None, probed: bool = False,
                 size: tuple[int, int] | None = None, patient: bool = False,
                 reduced_motion: bool = False):
        self.session = session
        self.display = session.display
        self.home = session.home
        self.data_folder = self.home / ".local/share/pegwise"
        self.command = list(command) or [find_twin("probed-game") if probed
                                         else os.environ["PEGWISE"]]
        variables = {**session.env, **_VARIABLES, "LANG": locale, **(env or {})}
        self.env = {name: value for name, value in variables.items() if value is not None}
        self._log = session.folder / "log"
        self._process: subprocess.Popen | None = None

        self._write_config("gtk-4.0/settings.ini", {"Settings": {
            "gtk-enable-animations": int(animations),
            "gtk-cursor-blink": 0,
            "gtk-decoration-layout": ":close" if can_close else ":",
            "gtk-double-click-time": 600_000 if patient else 400,
            "gtk-font-name": f"Cantarell {font_size}",
            **({"gtk-interface-reduced-motion": "reduce"} if reduced_motion else {}),
        }})
        if size:
            width, height = (length + _WINDOW_FRAME for length in size)
            if width > self.display.size[0] or height > self.display.size[1]:
                raise ValueError(f"A window of {size} needs a larger display")
            settings = {"window-width": width, "window-height": height, **(settings or {})}
        # On Wayland, GTK asks GSettings before its own file.
        self._write_config("glib-2.0/settings/keyfile", {
            "org/gnome/desktop/interface": {"enable-animations": str(animations).lower()},
            _APP_PATH[1:]: settings or {},
        })
        if clock:
            self.set_clock(clock)

    def _write_config(self, name: str, groups: dict[str, dict[str, object]]) -> None:
        path = self.home / ".config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = configparser.ConfigParser(interpolation=None)
        text.read(path, "utf-8")  # What an earlier run in this session has stored stays.
        text.read_dict(groups)
        with path.open("w", encoding="utf-8") as file:
            text.write(file, space_around_delimiters=False)

    def set_clock(self, moment: str) -> None:
        """Takes effect at once in a program that was started with a clock."""
        path = self.session.folder / "clock"
        path.with_suffix(".new").write_text(f"@{moment}\n")
        path.with_suffix(".new").replace(path)
        self.env.update(
            LD_PRELOAD=find_libfaketime(),
            FAKETIME_TIMESTAMP_FILE=str(path), FAKETIME_NO_CACHE="1",
            FAKETIME_DONT_FAKE_MONOTONIC="1", NO_FAKE_STAT="1",
            ASAN_OPTIONS=self.session.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0")

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    def read_records(self, journal: str, kind: str) -> list[dict[str, str]]:
        """The stored records, the last changed first, as docs/storage.md describes them."""
        rows = [line.split("\t")[1:]
                for path in (self.data_folder / f"{journal}.journal{end}" for end in _COPIES)
                if path.exists() for line in path.read_text("utf-8").split("\n")[:-1]]
        records = [dict(field.split("=", 1) for field in row[1:]) for row in rows if row[0] == kind]
        records.sort(key=lambda record: (int(record["stamp"]), "removed" in record), reverse=True)
        latest: dict[str, dict[str, str]] = {}
        for record in records:
            latest.setdefault(record["id"], record)
        return [record for record in latest.values() if "removed" not in record]

    def read_memory_mb(self, kind: str = "RssAnon") -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{kind}:")[1].split()[0]) / 1024

    def wait_until_idle(self) -> None:
        """A frame that was asked for is due within FRAME_SECONDS, and is done once the main thread
        sleeps. Until then widgets may not be where they will be."""
        time.sleep(FRAME_SECONDS)
        stat = Path(f"/proc/{self.pid}/stat")
        wait_until(lambda: stat.read_text().rsplit(")")[-1].split()[0] != "R", "Pegwise to rest")

    def spawn(self, *args: str) -> None:
        wait_until(lambda: not self.session.bus.has_name(APP_ID), "the last run to leave the bus")
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [*self.command, *args], env=self.env, cwd=self.home, stdout=log, stderr=log)

    def launch_again(self, *args: str) -> subprocess.CompletedProcess:
        """Runs the command once more, beside the running program."""
        return subprocess.run([*self.command, *args], env=self.env, cwd=self.home,
                              capture_output=True, text=True, timeout=PATIENCE)

    def open_link(self, uri: str) -> None:
        """As a desktop does by D-Bus, with no second process."""
        self.session.bus.call((APP_ID, _APP_PATH), "org.freedesktop.Application.Open", "asa{sv}",
                              [uri], {})

    def check_alive(self) -> None:
        if self._process is not None and self._process.poll() is not None:
            status, self._process = self._process.returncode, None
            raise AssertionError(f"Pegwise ended with status {status}:\n{self.log}")

    def wait_for_exit(self) -> None:
        assert self._process is not None
        process, self._process = self._process, None
        try:
            status = process.wait(PATIENCE)
        finally:
            end_process(process)
        if status != 0 and not self.log.rstrip().endswith(_OUTGROWN_QUARK_TABLE):
            raise AssertionError(f"Pegwise ended with status {status}:\n{self.log}")

    def quit(self) -> None:
        """Fails if the program has crashed or warned. Does nothing if it was ended before."""
        self.check_alive()
        if self._process is not None:
            try:
                self.activate("app.quit")
            except BusError as error:
                # A Flatpak's bus proxy may end with the program, before it passes the reply on.
                if "NoReply" not in str(error):
                    raise
            finally:
                self.wait_for_exit()

    def kill(self) -> None:
        self.check_alive()
        assert self._process is not None
        self._process.kill()
        self._process.wait()
        for name in "faketime_shm", "sem.faketime_sem":
            Path(f"/dev/shm/{name}_{self.pid}").unlink(missing_ok=True)
        self._process = None

    def _locate(self, action: str) -> tuple[Address, str]:
        scope, name = action.split(".", 1)
        return (APP_ID, {"app": _APP_PATH, "win": f"{_APP_PATH}/window/1"}[scope]), name

    def activate(self, action: str, target: str | None = None,
                 must_be_enabled: bool = True) -> None:
        """Such as activate("win.board", "french"). The action has run when this returns."""
        group, name = self._locate(action)
        if not self.is_enabled(action) and must_be_enabled:
            raise AssertionError(f"{action} is disabled")
        parameter = [] if target is None else [variant("s", target)]
        self.session.bus.call(group, "org.gtk.Actions.Activate", "sava{sv}", name, parameter, {})

    def _describe(self, action: str) -> tuple[bool, str, list]:
        group, name = self._locate(action)
        try:
            return self.session.bus.call(group, "org.gtk.Actions.Describe", "s", name)
        except BusError as error:
            if "InvalidArgs" in str(error):
                raise AssertionError(f"There is no action {action}") from None
            raise

    def is_enabled(self, action: str) -> bool:
        return self._describe(action)[0]

    def get_state(self, action: str) -> object:
        return self._describe(action)[2][0]
