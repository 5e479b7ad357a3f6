#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: make-stand-in.py FOLDER NAME BRANCH PACKAGE...

Lay out a Flatpak runtime, ready for `flatpak build-export --runtime`, from installed Debian
packages and all that they depend on. It stands in for GNOME's where that cannot be fetched.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

# Daemons and drivers, which are the host's business.
HOST_PACKAGES = {"dconf-service", "libgl1-mesa-dri", "systemd"}

# Without the toolkit's own catalogues and locales, the runtime is that of an English-only system.
LEFT_OUT = re.compile(r"/usr/share/(doc|gir-1\.0|i18n|info|locale|man)/")

# Half of the bytes and most of the files, each of which would be copied and checksummed for
# nothing: C++, LTO, the sanitizers, Perl, static libraries, and icons that are there as SVG too.
UNUSED = re.compile(r"/(cc1plus|lto1)$|lto-dump|/c\+\+/|/lib[ahlt]+san\.|/perl(-base)?/"
                    r"|/lib(?!c_nonshared|gcc|pthread|dl|rt)[^/]*\.a$|/Adwaita/(cursors|\d+x\d+)/")

# What the packages' install scripts make, and dpkg therefore does not list.
GENERATED = [
    "lib/*/gdk-pixbuf-2.0/*/loaders.cache",
    "share/glib-2.0/schemas/gschemas.compiled",
    "share/mime/mime.cache",
]


def read(*command: str) -> str:
    return subprocess.check_output(command, text=True)


class Installed:
    """The system's packages, and for each name the package that answers to it."""

    def __init__(self) -> None:
        self.needs: dict[str, list[str]] = {}
        self.providers: dict[str, str] = {}
        fields = "${db:Status-Status};${Package};${Provides};${Pre-Depends},${Depends}\n"
        for row in read("dpkg-query", "--show", "--showformat", fields).splitlines():
            status, package, provides, needs = re.sub(r"\(.*?\)|:any| ", "", row).split(";")
            if status == "installed":
                self.needs[package] = [need for need in needs.split(",") if need]
                self.providers = dict.fromkeys(provides.split(","), package) | self.providers
                self.providers[package] = package

    def choose(self, need: str) -> str:
        """A need is one name, or alternatives such as "a|b"."""
        for name in need.split("|"):
            if name in self.providers:
                return self.providers[name]
        sys.exit(f"make-stand-in.py: {need} is not installed")

    def gather(self, needs: Iterable[str], chosen: set[str]) -> set[str]:
        for package in map(self.choose, needs):
            if package not in chosen and package not in HOST_PACKAGES:
                chosen.add(package)
                self.gather(self.needs[package], chosen)
        return chosen


def list_files(packages: set[str]) -> set[Path]:
    """A runtime is only /usr, into which Debian has merged /bin, /lib and /sbin."""
    listing = read("dpkg-query", "--listfiles", *packages)
    merged = re.sub(r"^/(?=s?bin/|lib(64)?/)", "/usr/", listing, flags=re.MULTILINE)
    paths = {Path(line) for line in merged.splitlines()
             if line.startswith("/usr/") and not LEFT_OUT.match(line) and not UNUSED.search(line)}
    paths.update(path for pattern in GENERATED for path in Path("/usr").glob(pattern))
    return {path for path in paths if path.is_symlink() or path.is_file()}


def lay_out(usr: Path, files: set[Path]) -> None:
    for source in files:
        copy = usr / source.parent.resolve().relative_to("/usr") / source.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.is_symlink():
            shutil.copy2(source, copy, follow_symlinks=False)

    # Flatpak shows usr/etc as /etc, and remakes the linker's cache with the runtime's ldconfig.
    shutil.copytree("/etc/fonts", usr / "etc/fonts", symlinks=True)
    (usr / "etc/ld.so.conf").touch()
    (usr / "etc/ld.so.cache").touch()
    (usr / "bin/ldconfig").symlink_to("../sbin/ldconfig")
    if (usr / "bin/gcc").is_symlink():
        (usr / "bin/cc").symlink_to("gcc")


def main(folder: Path, name: str, branch: str, packages: list[str]) -> None:
    lay_out(folder / "usr", list_files(Installed().gather(packages, set())))
    (folder / "files").mkdir()
    version = f"{read('flatpak', '--default-arch').strip()}/{branch}"
    (folder / "metadata").write_text(
        f"[Runtime]\nname={name}\n"
        f"runtime=org.gnome.Platform/{version}\nsdk=org.gnome.Sdk/{version}\n")


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3], sys.argv[4:])
