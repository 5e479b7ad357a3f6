# SPDX-License-Identifier: GPL-3.0-or-later
"""As a desktop runs it: on Wayland, with animations, and drawn by GTK's own choice or by OpenGL."""

from harness import GuiTest, Session, cli, main
from harness.tools import ANY_RENDERER, NO_DIAGNOSTICS, OPENGL
from harness.touchscreen import TouchApp


class DefaultRenderer(GuiTest):
    variables = ANY_RENDERER

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        session = Session(cls.display)
        cls.addClassCleanup(session.close)
        cls.app = TouchApp(session, (400, 700), animations=True, clock="2027-03-01 12:00:00",
                           env={**cls.variables, **NO_DIAGNOSTICS})
        cls.addClassCleanup(cls.app.quit)
        cls.app.start()

    def test_a_peg_is_carried_and_the_jump_undone(self):
        app = self.app
        app.activate("win.board", "english")
        pegs = app.read_pegs()
        app.screen.down(app.locate_hole("d2"))
        app.wait_for_cell("d2", "selected")
        for hole in "d3", "d4":
            app.screen.move(app.locate_hole(hole))
        app.screen.up()
        app.wait_for_pegs(pegs ^ {"d2", "d3", "d4"})
        app.game.undo(10).click()
        app.wait_for_pegs(pegs)

    def test_the_daily_is_cleared_and_reviewed(self):
        app = self.app
        app.header.daily.click()
        app.play_at_once(cli("solve", cli("daily", "2027-03-01")[0]["puzzle"])[0]["solution"])
        app.result.share.find()
        app.activate("win.review")
        app.review.next_jump.find()
        app.activate("win.back")
        app.result.share.find()


class OpenGL(DefaultRenderer):
    """Without a graphics card GTK may choose to draw in software."""

    variables = OPENGL


if __name__ == "__main__":
    main()
