# SPDX-License-Identifier: GPL-3.0-or-later
"""Sharing, racing and leaderboards, through the real clipboard and command line."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import App, GuiTest, cli, main
from harness.texts import copy, open_text, read_copy
from harness.tools import READS_SELECTIONS, end_process
from tour import lose_daily

CLOCK = "2026-12-25 12:00:00"
DAILY = 359

CROSS = "english:.../.x./..xxx../...x.../...x.../.../..."
WIN = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"
LOSS = "d4-d6 d3-d1"

# An intact code, whose one jump lands on a peg.
ILLEGAL_MOVE = "PEG1-CQAIEACF1uOP"


def ask(command: str, puzzle: str, text: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "jumps"
        path.write_text(text, "utf-8")
        return cli(command, puzzle, path)[0]


def encode(moves: str, puzzle: str = CROSS) -> str:
    return ask("encode", puzzle, moves)["code"]


def paste(app: App, text: str | None = None) -> None:
    if text is not None:
        app.display.set_clipboard(text)
    app.focus()
    app.key("ctrl+v")


class ClipboardTest(GuiTest):
    def prepare(self, *args, **options) -> App:
        return super().prepare(*args, env=READS_SELECTIONS, **options)


class Sharing(ClipboardTest):
    def test_two_players_share_race_and_reply(self):
        puzzle = cli("daily", "2026-12-25")[0]["puzzle"]
        best = cli("solve", puzzle)[0]
        ada = self.start(clock=CLOCK)
        bora = self.start(clock=CLOCK)

        ada.activate("win.page", "daily")
        ada.play(best["solution"])
        self.display.set_clipboard("nothing")
        ada.result.share.press()
        title, result, code = read_copy(ada).split("\n")
        self.assertEqual(title, f"Pegwise · Daily {DAILY} · Donut · 1 try · 1-day streak")
        self.assertRegex(result, r"^([^\w\s\ufe0f]\ufe0f?){6} · ★★★ 👑 cleared in 6 moves"
                                 r" · Can you match par\?$")
        self.assertRegex(code, r"^`PEG1-[\w-]+`$")

        bora.play("d2-d4")
        paste(bora)
        bora.run.race.press()
        bora.find("to match: cleared in 6 moves")
        lose_daily(bora)
        bora.wait_for_text("The ghost won. Can you match its par?")
        bora.find("cleared in 6 moves")
        self.display.set_clipboard("nothing")
        bora.result.reply.press()
        lost = re.search(r"\d+ pegs? left, \d+ moves", read_copy(bora))[0]

        paste(ada)
        ada.run.race.press()
        ada.wait_for_text("to beat:")
        ada.play(best["solution"])
        ada.find("You won the race!")
        ada.find(f"You: cleared in 6 moves\nGhost: {lost}")

        bora.activate("win.new-game")
        bora.play(best["solution"])
        bora.wait_for_text("You matched par!")
        bora.game.back.press()
        bora.run.wait_until_shown()
        bora.run.back.press()
        bora.wait_for_cell("d2", "d2, empty")
        bora.activate("win.page", "daily")
        bora.wait_for_text("1-day streak")
        bora.wait_for_text("your best, on try 2: cleared in 6 moves")
        lose_daily(bora)
        bora.result.try_again.find()
        bora.wait_for_text("try 3\nyour best, on try 2: cleared in 6 moves")
        self.display.set_clipboard("nothing")
        bora.result.share.press()
        self.assertEqual(read_copy(bora).split("\n"),
                         [title.replace("1 try", "try 2 of 3"), result, code])

    def test_a_message_tells_how_the_game_stands(self):
        app = self.start()
        app.activate("win.board", CROSS)
        self.assertEqual(copy(app).split("\n")[:2], ["Pegwise · Cross", "Can you solve it?"])
        app.wait_for_text("Puzzle copied")
        app.play("d4-d6")
        self.assertEqual(copy(app).split("\n")[1], "unfinished · 5 pegs left, 1 move")
        app.play("d3-d1")
        self.assertEqual(copy(app).split("\n")[1], "4 pegs left, 2 moves")
        app.activate("app.language", "tr")
        app.header.language("en").find()
        self.assertIn("4 taş", copy(app))

    def test_copied_jumps_verify_and_open_in_review(self):
        app = self.start()
        app.activate("win.board", CROSS)
        app.play(WIN)
        notation = copy(app, "win.copy-notation")
        self.assertEqual(ask("verify", CROSS, notation)["left"], "1")

        app.activate("win.board", "triangle-15")
        paste(app)
        app.review.title.find()
        self.assertEqual(len(app.read_cells()), 33)
        self.assertEqual(copy(app, "win.copy-notation"), notation)


class Racing(GuiTest):
    def test_a_race_is_left_and_resumed_after_a_restart(self):
        app = self.start()
        self.assertFalse(app.is_enabled("win.resume-race"))
        open_text(app, f"Ada: {encode(WIN)}")
        app.run.race.press()
        app.find("Ada", "label")
        app.play("d4-d6")
        app.find("5 pegs left, 1 move")
        app.game.back.press()
        app.run.wait_until_shown()
        app.run.back.press()
        app.wait_for_cell("d1", "d1, peg")

        app.restart()
        app.activate("win.resume-race")
        app.find("5 pegs left, 1 move")
        app.activate("win.undo")
        app.find("6 pegs left, 0 moves")

    def test_the_player_races_their_own_best(self):
        app = self.start()
        app.activate("win.board", CROSS)
        self.assertFalse(app.is_enabled("win.race-best"))
        app.play(LOSS)
        app.activate("win.race-best")
        app.find("Your Best", "label")
        app.play(LOSS)
        app.wait_for_text("The race is a draw")

    def test_a_run_is_watched(self):
        app = self.start()
        open_text(app, encode(LOSS))
        app.run.watch.press()
        app.review.replay_title.find()
        app.wait_for_pegs({"d1", "c3", "e3", "d6"})


class Leaderboards(GuiTest):
    def test_a_thread_is_ranked_renamed_removed_and_kept(self):
        app = self.start()
        app.races.open()
        app.races.empty.find()
        open_text(app, f"<b>Cem: {encode(LOSS)}\nAda: `{encode(WIN)}`\n> Ada: {encode(WIN)}")
        app.leaderboard.wait_for_rows("1, Ada", "2, <b>Cem")
        app.find("won in 5 moves")

        app.leaderboard.open_run("<b>Cem")
        app.run.name.click()
        app.key("ctrl+a")
        app.type("Cemre")
        app.key("Escape")
        app.leaderboard.wait_for_rows("1, Ada", "2, Cemre")

        app.leaderboard.open_run("Ada")
        app.run.remove.press()
        app.leaderboard.wait_for_rows("1, Cemre")
        app.statistics.open()  # The offer follows the player.
        app.toast.undo(re.compile("removed"))
        app.wait_until_gone(re.compile("removed"))
        app.statistics.leave()
        app.leaderboard.wait_for_rows("1, Ada", "2, Cemre")

        app.restart()
        app.races.open()
        app.races.wait_for_rows("Cross, 2 runs · best: 1 peg left, 5 moves")
        app.key("Return")
        app.leaderboard.play.press()
        app.play("d3-d1 d4-d6")
        app.game.back.press()
        app.leaderboard.wait_for_rows("1, Ada", "2, Your Best", "2, Cemre")
        app.leaderboard.my_place(2).find()

        app.leaderboard.remove.press()
        app.races.empty.find()

    def test_each_kind_of_bad_code_is_told_and_the_good_ones_load(self):
        code = encode(WIN)
        damaged = code[:12] + ("B" if code[12] == "A" else "A") + code[13:]
        other = encode("a3-a1", "triangle-15")
        app = self.start()
        codes = [code, damaged, code[:-4], ILLEGAL_MOVE, "PEG2" + code[4:], other]
        open_text(app, "\n".join(codes))
        self.assertEqual(app.wait_for_text("is damaged").split("\n"), [
            "1 code is damaged (line 2).",
            "1 code is cut off (line 3).",
            "1 code has a move that breaks the rules (line 4).",
            "1 code needs a newer version of Pegwise (line 5).",
        ])
        app.races.wait_for_rows("Triangle 15, 1 run", "Cross, 1 run")


class Opening(ClipboardTest):
    def test_codes_and_links_open_from_the_command_line(self):
        app = self.start(encode(WIN))
        app.find("1 peg left, 5 moves")
        self.assertEqual(app.launch_again(f"pegwise://run/{encode(LOSS)}").returncode, 0)
        app.find("4 pegs left, 2 moves")
        app.open_link(f"pegwise://run/{encode(WIN)}")
        app.find("1 peg left, 5 moves")
        app.launch_again(encode(""))
        app.find("Cross", "label")
        app.wait_for_pegs({"d2", "c3", "d3", "e3", "d4", "d5"})

    def test_dropped_text_opens(self):
        app = self.start()
        source = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("drag_source.py"), encode(WIN)],
            env={**app.env, "GTK_A11Y": "none"})
        self.addCleanup(end_process, source)
        (window,) = app.wait(lambda: self.display.find_windows("Drag Source"), "the other window")
        self.display.xdotool("windowmove", "--sync", window, 800, 0)
        x, y, width, height = self.display.get_box(window)

        def drag() -> list:
            self.display.xdotool("mousemove", x + width // 2, y + height // 2, "mousedown", 1)
            for step in range(x + width // 2, 300, -60):
                self.display.xdotool("mousemove", step, y + height // 2, "sleep", 0.03)
            self.display.xdotool("mouseup", 1, "sleep", 0.5)
            return app.find_all("1 peg left, 5 moves")

        # Nothing tells when the other program is ready for the pointer.
        app.wait(drag, "the dropped run")

    def test_a_fault_goes_when_the_next_text_opens(self):
        app = self.start()
        app.activate("win.open-text", "nonsense")
        app.wait_for_text("There is no run code")
        app.activate("win.open-text", "d2-d4")
        app.find("Jump 0 of 1")
        app.assert_absent(re.compile("There is no run code"))

    def test_other_text_is_refused_with_its_cause(self):
        app = self.start()
        paste(app)
        app.wait_for_text("There is no text to open")
        for text, message in [
            ("Good morning", "There is no run code"),
            ("english@z9", "The board has no such hole."),
            ("d2-d4\n d1-d3", "Line 2, column 2: jump 2, d1-d3, is not possible"),
            ("d2-d4 f3-", "Line 1, column 7: cannot read “f3-”."),
            (encode(WIN) + " " * 2 ** 24, "Pegwise reads up to 16 MiB."),
        ]:
            paste(app, text)
            app.wait_for_text(message)


if __name__ == "__main__":
    main()
