# SPDX-License-Identifier: GPL-3.0-or-later
"""Text on its way into and out of the window."""

from .app import App


def copy(app: App, action: str = "win.copy-run") -> str:
    app.display.set_clipboard("nothing")
    app.activate(action)
    return read_copy(app)


def read_copy(app: App) -> str:
    return app.wait(lambda: (text := app.display.get_clipboard()) != "nothing" and text or None,
                    "the copy")


def open_text(app: App, text: str) -> None:
    app.activate("win.open-text", text)
