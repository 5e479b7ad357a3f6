# SPDX-License-Identifier: GPL-3.0-or-later
"""The checks that other tests lean on can fail."""

from harness import GuiTest, main, read_layout
from harness.tools import find_twin


def names(widgets):
    return {widget.name for widget in widgets}


class Probe(GuiTest):
    def test_it_finds_each_fault_and_no_other(self):
        app = self.prepare(command=[find_twin("probed-faulty-window")])
        app.spawn()
        self.addCleanup(app.kill)
        layout = read_layout(app)

        self.assertEqual(names(layout.select("label", "cut")),
                         {"Ellipsized", "Clipped by its parent", "Over the edge"})
        self.assertEqual(names(layout.select("control", "cut")), {"Half out", "Far out"})
        self.assertEqual(
            {(widget.name, widget.is_in_list) for widget in layout.select("control", "scrolled")},
            {("Below the fold", False), ("Listed", True)})
        self.assertEqual(names(layout.select("control")), {"Named", "Above the fold", "Listed"})
        self.assertEqual(layout.find("Named").box, (10, 20, 70, 50))
        self.assertAlmostEqual(layout.find("Big").font_pixels, 30, delta=0.1)

    def test_the_content_gets_the_size_that_is_asked_for(self):
        for size in (360, 600), (1600, 1000):
            self.assertEqual(read_layout(self.start(probed=True, size=size)).size, size)


class Absence(GuiTest):
    def test_a_name_that_was_never_seen_is_not_taken_for_gone(self):
        app = self.start()
        for check in app.assert_absent, app.wait_until_gone:
            with self.assertRaisesRegex(AssertionError, "never seen"):
                check("Renamed")
        with self.assertRaisesRegex(AssertionError, "is in view"):
            app.game.hint.assert_absent()


if __name__ == "__main__":
    main()
