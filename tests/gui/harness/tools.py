# SPDX-License-Identifier: GPL-3.0-or-later
"""Finding, running and waiting for the programs that the tests lean on."""

import os
import shutil
import subprocess
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# In seconds. Only a failing test waits this long. The sanitizers slow the program down.
PATIENCE = float(os.environ.get("PEGWISE_PATIENCE", 45 if "LSAN_OPTIONS" in os.environ else 15))

_GRACE = 2

# An environment in which a use of freed memory cannot pass unseen.
OVERWRITE_FREED_MEMORY = {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}

# libadwaita's own shortcuts dialog uses a signal that GTK has deprecated.
NO_DIAGNOSTICS = {"G_ENABLE_DIAGNOSTIC": "0"}

# GTK 4.8 leaks a stream for each X11 selection that it reads, also on its own account, and has no
# symbol to suppress that by.
READS_SELECTIONS = {"LSAN_OPTIONS": "detect_leaks=0"}

# These lift the harness's own choice, which is to draw in software.
ANY_RENDERER = {"GSK_RENDERER": None, "GDK_DEBUG": None, "GDK_DISABLE": None}
OPENGL = {**ANY_RENDERER, "GSK_RENDERER": "opengl"}

_HELPER_FOLDERS = ["/usr/libexec", "/usr/lib/at-spi2-core", "/usr/lib"]


class MissingTool(unittest.SkipTest):
    pass


def find_tool(name: str) -> str:
    path = shutil.which(name, path=os.pathsep.join(os.get_exec_path() + _HELPER_FOLDERS))
    if path is None:
        raise MissingTool(f"{name} is not installed")
    return path


def find_twin(name: str) -> str:
    """One of the programs with a probe inside, which are built beside the game."""
    return str(Path(os.environ["PEGWISE"]).parents[2] / "tests/gui" / name)


def run_tool(name: str, *args: object, env: dict[str, str] | None = None, stdin: str = "") -> str:
    command = [find_tool(name), *map(str, args)]
    return subprocess.check_output(command, env=env, input=stdin, encoding="utf-8",
                                   timeout=10 * PATIENCE)


def find_libfaketime() -> str:
    """Not by asking `faketime`, which fails if a killed program with its pid left a semaphore."""
    prefix = Path(find_tool("faketime")).resolve().parent.parent
    for pattern in "lib*/*faketime", "lib/*/faketime":
        for library in prefix.glob(f"{pattern}/libfaketimeMT.so.1"):
            return str(library)
    raise MissingTool("libfaketime is not installed")


def build_locale(name: str, folder: Path) -> None:
    """Compiles a locale such as "tr_TR.UTF-8" into a folder that LOCPATH can name."""
    source, charset = name.split(".")
    if not Path("/usr/share/i18n/locales", source).exists():
        raise MissingTool(f"the source of the locale {source} (locales) is not installed")
    run_tool("localedef", "-i", source, "-f", charset, folder / name)


def end_process(process: subprocess.Popen) -> int:
    """Kills one that lingers, as mutter does while its screen is cast."""
    process.terminate()
    try:
        return process.wait(_GRACE)
    except subprocess.TimeoutExpired:
        process.kill()
        return process.wait()


def wait_until(probe: Callable[[], T | None], what: str | Callable[[], str]) -> T:
    """Returns the first true value of probe(). `what` names it if none comes."""
    deadline = time.monotonic() + PATIENCE
    pause = 0.01
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(2 * pause, 0.25)
    return value
