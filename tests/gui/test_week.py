# SPDX-License-Identifier: GPL-3.0-or-later
"""Two friends in Turkey play a week of dailies on their phones, in English and in Turkish."""

import re

from harness import GuiTest, Session, cli, main
from harness.controls import Control
from harness.tools import NO_DIAGNOSTICS
from harness.touchscreen import TouchApp
from tour import SIZES

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)


class Player:
    """Games and buttons are worked by touch, and messages pass through the phone's clipboard."""

    def __init__(self, test: GuiTest, language: str):
        session = Session(test.display)
        test.addCleanup(session.close)
        self.language = language
        self.days = cli("daily", "2027-03-01", "--days", 7, "--solutions")
        self.app = TouchApp(session, SIZES["narrow"], clock="2027-03-01 08:20:00",
                            env={**NO_DIAGNOSTICS, "TZ": "Europe/Istanbul"})
        test.addCleanup(self.app.quit)
        self.app.screen.connect_clipboard()
        self.app.start()
        self.app.activate("app.language", language)
        self.tabs = {"classic": self.app.header.classic.in_language(language).locate(),
                     "daily": self.app.header.daily.in_language(language).locate()}
        self.turn_to("daily")

    def tap(self, control: Control) -> None:
        control.in_language(self.language).click()

    def wake(self, day: int, time: str) -> None:
        self.app.set_clock(f"2027-03-0{day + 1} {time}:00")
        self.app.restart()
        self.turn_to("classic")
        self.turn_to("daily")

    def turn_to(self, page: str) -> None:
        """A window that has just appeared may miss a touch."""
        def tap_tab() -> bool:
            self.app.click_singly(page, self.tabs[page])
            self.app.wait_until_idle()
            return self.app.get_state("win.page") == page

        self.app.wait(tap_tab, f"the page {page}")

    def clear(self, day: int) -> None:
        self.app.play(self.days[day]["solution"], self.app.click_hole)

    def lose(self) -> None:
        """The last jump on offer, again and again, clears no board of that week."""
        while not self.app.is_enabled("win.review"):
            jumps = [holes for name in self.app.read_cells().values()
                     if len(holes := re.findall(r"\b[a-z]\d\b", name)) > 1]
            start, end = jumps[-1][:2]
            self.app.click_hole(start)
            self.app.click_hole(end)
            self.app.wait(lambda: re.search("empty|boş", self.app.cell(start).name), "the jump")

    def copy_with(self, control: Control) -> str:
        self.app.screen.set_clipboard("")
        self.tap(control)
        return self.app.wait(self.app.screen.get_clipboard, "the copy")

    def share(self) -> str:
        """A lost board's card may have no room for Share."""
        self.app.result.review.in_language(self.language).find()
        if self.app.result.share.in_language(self.language).find_all():
            return self.copy_with(self.app.result.share)
        self.app.screen.set_clipboard("")
        self.app.activate("win.copy-run")
        return self.app.wait(self.app.screen.get_clipboard, "the copy")

    def paste(self, text: str, *expected: str) -> None:
        self.app.screen.set_clipboard(text)
        self.app.activate("win.friends")
        self.tap(self.app.friends.paste)
        self.app.wait(lambda: self.app.screen.serve_clipboard() or self.app.find_all(
            re.compile(expected[0])), f"{expected[0]!r}")
        self.see(*expected[1:])

    def see(self, *patterns: str) -> None:
        for pattern in patterns:
            self.app.find(re.compile(pattern))


class Week(GuiTest):
    def test_both_keep_the_same_score_and_a_missed_morning_keeps_the_streak(self):
        ada, isik = Player(self, "en"), Player(self, "tr")

        # Monday. One signs on the Friends page, and the other when sharing offers it.
        ada.app.activate("win.friends")
        ada.app.friends.nickname.find().set_text("<b>Ada</b>")
        ada.see("^Friends see your runs as “<b>Ada</b>”$")
        ada.tap(ada.app.friends.back)
        ada.app.friends.wait_until_gone()
        ada.clear(MONDAY)
        isik.lose()
        self.assertRegex(isik.share(), "\n`PEG1-")
        isik.tap(isik.app.toast.add_name)
        isik.app.signing.nickname.in_language("tr").find().set_text("Işık 🦊")
        from_isik = isik.copy_with(isik.app.signing.copy_again)
        self.assertRegex(from_isik, "\n“Işık 🦊”: `PEG1-")
        isik.paste(ada.share(), "^<b>Ada</b> daha az taş bırakarak kazandı.$",
                   "^0 galibiyet · 0 beraberlik · 1 yenilgi$")
        ada.paste(from_isik, "^You win with fewer pegs left.$", r"^cleared in \d+ moves$",
                  r"^\d+ pegs? left, \d+ moves$", "^1 won · 0 drawn · 0 lost$")

        # Tuesday. Before 08:00 Ada still finds Monday's board, and misses the day.
        ada.wake(TUESDAY, "07:40")
        ada.see("^Monday 1 March$", "^You beat Işık 🦊$")
        isik.wake(TUESDAY, "12:00")
        isik.clear(TUESDAY)
        tuesdays = isik.share()

        # Wednesday. She makes up for it, and then both find the very same run.
        ada.wake(WEDNESDAY, "08:20")
        ada.tap(ada.app.game.play_yesterday)
        ada.see("^Tuesday 2 March$")
        ada.lose()
        ada.see("^No friend’s run of this board yet$")
        from_ada = ada.share()
        ada.see("copied")
        ada.tap(ada.app.result.play_today)
        ada.app.wait_until_gone(re.compile("copied"))
        isik.paste(from_ada, "^Daha az taş bırakarak kazandınız.$")
        ada.see("^Wednesday 3 March$")
        ada.clear(WEDNESDAY)
        isik.wake(WEDNESDAY, "08:30")
        isik.clear(WEDNESDAY)
        from_ada, from_isik = ada.share(), isik.share()
        ada.paste(tuesdays, "^Işık 🦊 wins with fewer pegs left.$", "^1 won · 0 drawn · 1 lost$")
        ada.paste(from_isik, "^A draw, jump for jump.$", "^1 won · 1 drawn · 1 lost$")
        isik.paste(from_ada, "^1 galibiyet · 1 beraberlik · 1 yenilgi$")

        # Thursday. Işık's run comes before Ada has played.
        isik.wake(THURSDAY, "08:05")
        isik.clear(THURSDAY)
        ada.wake(THURSDAY, "08:20")
        ada.paste(isik.share(), "^Play Mine First$", "^1 won · 1 drawn · 1 lost$")
        ada.tap(ada.app.run.play_mine_first)
        ada.app.run.wait_until_gone()
        ada.lose()
        ada.see("^Işık 🦊 beat you$")
        isik.paste(ada.share(), "^2 galibiyet · 1 beraberlik · 1 yenilgi$")

        # Friday. Işık takes a hint.
        for player in ada, isik:
            player.wake(FRIDAY, "08:20")
        isik.tap(isik.app.game.hint)
        isik.see("yardımlı")
        ada.clear(FRIDAY)
        isik.clear(FRIDAY)
        from_ada, from_isik = ada.share(), isik.share()
        ada.paste(from_isik, "^1 won · 2 drawn · 2 lost · 1 assisted$", " moves · assisted$")
        isik.paste(from_ada, "^2 galibiyet · 2 beraberlik · 1 yenilgi · 1 yardımlı$")

        # Saturday. Each pastes the whole chat, in which they have other names.
        for player in ada, isik:
            player.wake(SATURDAY, "10:00")
        ada.clear(SATURDAY)
        isik.lose()
        chat = (f"06.03.2027 10:05 - Lovelace: {ada.share()}\n"
                f"06.03.2027 10:06 - +90 555 000 00 00: {isik.share()}\n")
        ada.paste(chat, "^1, Your Best, ", "^2, Işık 🦊, ")
        isik.paste(chat, "^1, <b>Ada</b>, ")

        # Sunday. Işık's code comes bare, and one tap names it.
        for player in ada, isik:
            player.wake(SUNDAY, "10:00")
        ada.clear(SUNDAY)
        isik.lose()
        ada.see("^Milestone: a 7-day streak!")
        from_ada, from_isik = ada.share(), isik.share()
        self.assertIn("7-day streak", from_ada)
        self.assertIn("7 günlük seri", from_isik)
        ada.paste(from_isik.split("`")[1], "^This Run$")
        ada.app.run.control("Işık 🦊").click()
        ada.app.run.control("3 won · 2 drawn · 2 lost · 1 assisted").click()
        ada.see("^Won: 3$", "^Drawn: 2$", "^Lost: 2$", "^7 dailies · 1 assisted$",
                "^2 Mar · You lost, ")
        isik.paste(from_ada, "^2 galibiyet · 2 beraberlik · 3 yenilgi · 1 yardımlı$")

        for player, row in (ada, "Işık 🦊, 3 won"), (isik, "<b>Ada</b>, 2 galibiyet"):
            player.app.activate("win.friends")
            player.app.friends.wait_for_rows(row)


if __name__ == "__main__":
    main()
