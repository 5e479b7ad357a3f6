# SPDX-License-Identifier: GPL-3.0-or-later
"""Every screen fits a phone held either way and a large window, in both languages."""

import sys

from harness import DEAD_END, GuiTest, main, read_layout
from harness.tools import NO_DIAGNOSTICS
from tour import DAY, MAY_SCROLL, SIZES, tour

LANGUAGES = ["en", "tr"]
LEAST_D1_TO_D7 = {"narrow": 230, "low": 225, "large": 620}


def find_growth(layout, size):
    return [f"“{window.name}” has grown to {window.box[2]:.0f}×{window.box[3]:.0f}"
            for window in layout.select("window")
            if window.box[2] > size[0] or window.box[3] > size[1]]


def is_section_button(screen, control):
    """libadwaita puts these in a row that is meant to scroll sideways."""
    return screen == "shortcuts" and "toggle" in control.styles


def find_faults(layout, size, screen):
    return [
        *find_growth(layout, size),
        *(f"“{label.name}” is cut off" for label in layout.select("label", "cut")),
        *(f"“{control.name}” is out of view" for control in layout.select("control", "cut")
          if not is_section_button(screen, control)),
        *(f"“{control.name}” needs scrolling" for control in layout.select("control", "scrolled")
          if not (screen in MAY_SCROLL or control.is_in_list)),
    ]


class LayoutTest(GuiTest):
    def start_at(self, size, **options):
        return self.start(probed=True, size=size, clock=f"{DAY} 12:00:00", env=NO_DIAGNOSTICS,
                          **options)

    def assert_none(self, faults):
        """Tells all the pairs of a place and a fault at once, and each fault only once."""
        places = {}
        for place, fault in faults:
            places.setdefault(fault, []).append(place)
        if places:
            self.fail("".join(f"\n{fault}: {', '.join(places[fault])}" for fault in places))


class Board(LayoutTest):
    def test_it_is_large_with_its_buttons_in_view(self):
        faults = []
        for name, least in LEAST_D1_TO_D7.items():
            app = self.start_at(SIZES[name])
            layout = read_layout(app)
            found = find_growth(layout, SIZES[name])
            if (distance := layout.measure("d1", "d7")) < least:
                found.append(f"d1 and d7 are {distance:.0f} px apart, not {least}")
            print(f"{name}: d1 to d7 is {distance:.0f} px", file=sys.stderr)
            for button in app.game.any_undo, app.game.hint, app.game.new_game:
                if (widget := layout.find(button.name, "control")).visibility != "whole":
                    found.append(f"“{widget.name}” is out of view")
            faults += [(name, fault) for fault in found]
            app.quit()
        self.assert_none(faults)

    def test_a_window_that_began_wide_can_be_made_tall(self):
        app = self.start_at((960, 660))

        def are_tabs_below():
            return app.locate(app.find("Daily", "tab"))[1] > app.locate_hole("d7")[1]

        self.assertFalse(are_tabs_below())
        app.resize(560, 700)
        app.wait(are_tabs_below, "the tabs under the board")


class Screens(LayoutTest):
    def check_every_screen(self, size):
        app = self.start_at(size)
        self.assert_none([
            (f"{screen} ({language})", fault) for screen, language in tour(app, LANGUAGES)
            for fault in find_faults(read_layout(app), size, screen)])

    def test_narrow(self):
        self.check_every_screen(SIZES["narrow"])

    def test_low(self):
        self.check_every_screen(SIZES["low"])

    def test_large(self):
        self.check_every_screen(SIZES["large"])


class LargeText(LayoutTest):
    def test_turkish_does_not_widen_a_narrow_window(self):
        width, _ = SIZES["narrow"]
        app = self.start_at(SIZES["narrow"], font_size=22)
        self.assert_none([
            (screen, f"“{window.name}” is {window.box[2]:.0f} px wide")
            for screen, _ in tour(app, ["tr"]) for window in read_layout(app).select("window")
            if window.box[2] > width])

    def test_the_cards_heading_is_larger_than_its_body(self):
        app = self.start_at(SIZES["narrow"], font_size=22, settings={"language": "'tr'"})
        app.play(DEAD_END)
        app.result.review.in_language("tr").find()
        widgets = (layout := read_layout(app)).widgets
        (card,) = layout.styled("result-card")
        heading, *body = [widget for widget in widgets[widgets.index(card):]
                          if widget.kind == "label"]
        self.assertIn("26", heading.name)
        self.assertGreater(heading.font_pixels, max(label.font_pixels for label in body))


if __name__ == "__main__":
    main()
