# SPDX-License-Identifier: GPL-3.0-or-later
"""The Journey in the window: the way in, a level's page, and what is kept."""

from harness import DEAD_END, GuiTest, Listener, jumps, main
from harness.facts import find_level

FIRST = find_level("first-jumps", id="jump")


class Journey(GuiTest):
    def test_a_newcomer_is_led_in_and_finds_the_progress_again(self):
        app = self.start()
        app.play("d2-d4")
        app.game.invitation.click()
        app.level.wait_until_shown()
        app.play(FIRST["solution"], app.click_hole)
        app.result.next.click()
        app.wait_for_text("2 of ")
        pegs = app.read_pegs()

        app.restart()
        app.wait_for_pegs(pegs)
        app.level.back.click()
        app.chapter.level(1, ", done").find()
        app.chapter.level(2, ", not done, Next").find()
        app.chapter.back.click()
        app.wait_for_text("31 pegs")
        self.assertEqual(app.game.invitation.find_all(), [])

        app.activate("win.page", "daily")
        app.game.pops_invitation.find()
        app.game.dismiss_invitation.click()
        app.game.pops_invitation.wait_until_gone()
        app.activate("win.level", "no-such-level")
        app.wait_for_text("The Journey has no level of that name")

    def test_levels_are_played_by_keyboard_and_told_to_a_screen_reader(self):
        app = self.prepare(settings={"offer-classic-lesson": "false"})
        listener = Listener(app.session.accessibility_bus)
        speech = []

        def hear(words):
            def find():
                speech.extend(listener.take_speech())
                return any(words in text for text in speech)

            app.wait(find, f"the words {words!r}")

        app.start()
        app.game.news_of_journey.find()
        app.level.enter(FIRST["id"])
        start, end = jumps(FIRST["solution"])[0]
        hear(f"The arrow goes from {start} to {end}.")
        app.play(FIRST["solution"], app.key_hole)
        hear("Level Passed!")
        app.result.next.wait_for_focus()
        app.key("Return")
        app.result.next.wait_until_gone()

        app.level.enter(find_level("whole-cross", guide="packages")["id"])
        hear("Package 1 of")
        hear("Clear the pegs in ")

        app.level.enter("cross-steps")
        hear("Ringed: b3, c3, d3.")
        speech.clear()
        app.play("d2-d4 b3-d3 d4-d2")
        hear("Find the package that is named")
        self.assertEqual([text for text in speech if "ringed three" in text], [])

    def test_a_demand_is_told_and_another_game_can_take_the_place(self):
        app = self.start()
        app.level.enter("cross-alone")
        app.wait_for_text("To pass, win without hints")
        app.play(DEAD_END)
        app.result.review.find()
        app.solution.open()
        app.solution.leave()
        app.level.undo.press()
        app.wait_for_text("This game had help")

        app.activate("win.next-challenge")
        app.game.undo(10).find()
        app.level.enter("cross-alone")
        app.wait_for_text("27 pegs")


if __name__ == "__main__":
    main()
