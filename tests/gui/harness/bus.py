# SPDX-License-Identifier: GPL-3.0-or-later
"""A thin D-Bus client."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from .tools import PATIENCE, MissingTool, wait_until

try:
    from gi.repository import Gio, GLib
except ImportError:
    Gio = GLib = None

DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
PROPERTIES = "org.freedesktop.DBus.Properties"

# A bus name and an object path.
Address = tuple[str, str]


class BusError(Exception):
    pass


def variant(signature: str, value: object) -> Any:
    return GLib.Variant(signature, value)


_pack_hashable = functools.cache(variant)


def _pack(signature: str, args: tuple) -> Any:
    """Packing is slow, and reading a window asks the same few questions over and over."""
    if all(isinstance(arg, str) for arg in args):
        return _pack_hashable(f"({signature})", args)
    return variant(f"({signature})", args)


def _unpack(reply: Any) -> Any:
    """The first value of a reply. Variant.unpack() is slow too, so the usual ones go around it."""
    if reply.n_children() == 0:
        return None
    value = reply.get_child_value(0)
    if value.get_type_string() == "v":
        value = value.get_variant()
    match value.get_type_string():
        case "s":
            return value.get_string()
        case "u":
            return value.get_uint32()
        case "a(so)":
            pairs = map(value.get_child_value, range(value.n_children()))
            return [(pair.get_child_value(0).get_string(), pair.get_child_value(1).get_string())
                    for pair in pairs]
    return value.unpack()


def _describe_call(target: Address, method: str, signature: str = "", *args: object) -> tuple:
    interface, member = method.rsplit(".", 1)
    return (*target, interface, member, _pack(signature, args), None,
            Gio.DBusCallFlags.NO_AUTO_START, int(1000 * PATIENCE), None)


class Bus:
    def __init__(self, address: str):
        if Gio is None:
            raise MissingTool("Python's GObject bindings (python3-gi) are not installed")
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)

    def call(self, target: Address, method: str, signature: str = "", *args: object) -> Any:
        """Returns the first value of the reply, if it has one."""
        try:
            reply = self._connection.call_sync(*_describe_call(target, method, signature, *args))
        except GLib.Error as error:
            raise BusError(f"{method}: {error.message}") from None
        return _unpack(reply)

    def call_for_file(self, target: Address, method: str, signature: str, *args: object) -> int:
        """Returns the file descriptor that the reply holds."""
        *call, _ = _describe_call(target, method, signature, *args)
        try:
            _, files = self._connection.call_with_unix_fd_list_sync(*call, None, None)
        except GLib.Error as error:
            raise BusError(f"{method}: {error.message}") from None
        return files.steal_fds()[0]

    def call_all(self, calls: Iterable[tuple]) -> list[Any]:
        """Like call() for each, but without waiting in between. A failed call gives None."""
        results: dict[int, Any] = {}

        def finish(connection: Any, result: Any, index: int) -> None:
            try:
                results[index] = _unpack(connection.call_finish(result))
            except GLib.Error:
                results[index] = None

        described = [_describe_call(*call) for call in calls]
        for index, call in enumerate(described):
            self._connection.call(*call, finish, index)
        while len(results) < len(described):
            GLib.MainContext.default().iteration(True)
        return [results[index] for index in range(len(described))]

    def has_name(self, name: str) -> bool:
        return self.call(DAEMON, "org.freedesktop.DBus.NameHasOwner", "s", name)

    def wait_for_name(self, name: str) -> None:
        wait_until(lambda: self.has_name(name), f"{name} on the bus")

    def subscribe(self, interface: str, handler: Callable[[Address, str, tuple], None]) -> None:
        """The handler gets each signal's source, name and values during dispatch()."""
        self._connection.signal_subscribe(
            None, interface, None, None, None, Gio.DBusSignalFlags.NONE,
            lambda _, sender, path, __, name, args: handler((sender, path), name, args.unpack()))

    def dispatch(self) -> None:
        while GLib.MainContext.default().iteration(False):
            pass

    def close(self) -> None:
        self._connection.close_sync(None)
