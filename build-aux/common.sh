# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the project's scripts share. Sourcing this file stops the script at its first error.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # The scripts use it.
app_id=io.github.pegwise.Pegwise
# shellcheck disable=SC2034
test_build=${PEGWISE_TEST_BUILD:-$root/_build/test}
new_toolkit=$root/_build/new-toolkit/toolkit
no_micromamba="the newest toolkit comes through micromamba, which is not installed"

say() {
  printf '==> %s\n' "$*" >&2
}

die() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 1
}

# skip REASON: ends the script without having checked. .ci/run names the reason in its summary.
skip() {
  say "SKIPPED: $*"
  [[ -z ${PEGWISE_CI_SKIPS:-} ]] || echo "$*" >>"$PEGWISE_CI_SKIPS"
  exit 0
}

have() {
  command -v "$1" >/dev/null
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# list_packages GROUP...: prints "PACKAGE NEEDED" for each row of those groups.
list_packages() {
  local group package needed
  while read -r group package needed; do
    if [[ " $* " == *" $group "* ]]; then echo "$package $needed"; fi
  done <"$root/build-aux/packages.txt"
}

install_with_apt() {
  local package missing=()
  while read -r package _; do
    [[ $(dpkg-query -Wf '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done < <(list_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  say "Installing ${missing[*]}"
  if ((EUID != 0)) && ! have sudo; then
    say "There is no sudo. As root, run: apt-get install ${missing[*]}"
    return 1
  fi
  # One unreachable source fails the update, though the others may hold all that we need.
  as_root apt-get -qq update || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}"
}

name_what_is_missing() {
  local package needed lines=""
  while read -r package needed; do
    case $needed in
      program:*) have "${needed#*:}" ;;
      module:*) pkg-config --exists "${needed#*:}" 2>/dev/null ;;
    esac || lines+=$'\n'"  the ${needed/:/ } (Debian's $package)"
  done < <(list_packages "$@")
  [[ -z $lines ]] || die "please install:$lines"
}

# require GROUP...: installs what is missing of those groups of packages.txt. Where it cannot, it
# goes on with what is there, unless something essential is not.
require() {
  if ! have apt-get || ! install_with_apt "$@"; then name_what_is_missing "$@"; fi
}

# build FOLDER [OPTION...]: configures the folder on first use, and brings it up to date.
build() {
  [[ -f $1/build.ninja ]] || meson setup "${@:2}" "$1" "$root"
  ninja -C "$1"
}

# build_on_new_toolkit FOLDER [OPTION...]: the same, against conda-forge's copy of the GNOME 50
# toolkit, which it fetches on first use.
build_on_new_toolkit() {
  if [[ ! -f $new_toolkit/lib/pkgconfig/libadwaita-1.pc ]]; then
    have micromamba || die "$no_micromamba"
    say "Fetching the newest toolkit"
    mkdir -p "${new_toolkit%/*}"
    CONDA_PKGS_DIRS=${new_toolkit%/*}/downloads MAMBA_REGISTER_ENVS=false \
      micromamba create --yes --quiet --prefix "$new_toolkit" --channel conda-forge \
      gtk4=4.22 libadwaita=1.9 glib appstream adwaita-icon-theme zlib expat
  fi
  PKG_CONFIG_LIBDIR=$new_toolkit/lib/pkgconfig:$new_toolkit/share/pkgconfig \
    build "$@" -Dc_link_args="-Wl,-rpath,$new_toolkit/lib"
}

# run_tests FOLDER [ARGUMENT...]: runs `meson test`, and closes with the totals.
run_tests() {
  local logs=$1/meson-logs status=0
  # Meson names the log after the setup.
  rm -f "$logs"/testlog*.json
  # A window test often waits, so one more than the cores keeps them busy.
  meson test --print-errorlogs --num-processes $(($(nproc) + 1)) -C "$@" || status=$?
  python3 "$root/build-aux/count-tests.py" "$logs"/testlog*.json || status=$?
  return "$status"
}

# Makes $scratch, a folder outside the checkout that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# run_window_test FILE: runs a file under tests/ that Meson does not. A skipped case fails it.
run_window_test() {
  PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$root/tests/gui /usr/bin/python3 "$root/tests/$1"
}
