# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for the desktop, and keeps what it is asked to prevent in the file of its argument."""

import sys
from pathlib import Path

from gi.repository import Gio, GLib

PORTAL = "/org/freedesktop/portal/desktop"
REQUEST = PORTAL + "/request/inhibit"
INHIBIT, CLOSE = Gio.DBusNodeInfo.new_for_xml("""<node>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""").interfaces


def answer(_bus, _sender, _path, _interface, method, args, call):
    is_held = method == "Inhibit"
    Path(sys.argv[1]).write_text(f"flags {args[1]}: {args[2]['reason']}" if is_held else "")
    call.return_value(GLib.Variant("(o)", (REQUEST,)) if method != "Close" else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PORTAL, INHIBIT, answer, lambda *_: GLib.Variant("u", 3))
bus.register_object(REQUEST, CLOSE, answer)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", Gio.BusNameOwnerFlags.NONE)
GLib.MainLoop().run()
