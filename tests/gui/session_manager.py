# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for the desktop, and keeps what it is asked to prevent in the file of its argument."""

import sys
from pathlib import Path

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""


def answer(_bus, _sender, _path, _interface, method, args, call):
    is_held = method == "Inhibit"
    Path(sys.argv[1]).write_text(f"flags {args[3]}: {args[2]}" if is_held else "", "utf-8")
    call.return_value(GLib.Variant("(u)", (1,)) if is_held else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/gnome/SessionManager",
                    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
GLib.MainLoop().run()
