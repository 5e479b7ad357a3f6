# SPDX-License-Identifier: GPL-3.0-or-later
"""SIGKILL at random moments of play loses no more than the last jump.

PEGWISE_KILLS sets the number of kills; the whole run is 200.
"""

import datetime
import os
import random
import time
from dataclasses import dataclass

from harness import GuiTest, cli, jumps, main

KILLS = int(os.environ.get("PEGWISE_KILLS", "12"))
FIRST_DATE = datetime.date(2027, 3, 1)

# A script can make several jumps before a busy machine lets the saving thread run. A hand cannot.
QUICKEST_JUMP_SECONDS = 0.1

# The starts of the 21-hole triangle, from each of which one peg can be left.
CLASSIC_PUZZLES = [f"triangle-21@{column}{row}" for row in range(1, 7) for column in "abcdef"[:row]]


@dataclass
class Game:
    page: str
    puzzle: str
    jumps: list[tuple[str, str]]
    daily: int = 0
    sent: int = 0  # how many of the jumps the app has been given


class Kills(GuiTest):
    def setUp(self):
        self.random = random.Random(1)
        self.app = self.prepare(clock=f"{FIRST_DATE} 12:00:00", animations=True)
        self.finished = []

    def begin_next_game(self):
        """Dailies, each on its own day, take turns with classic games."""
        day, is_classic = divmod(len(self.finished), 2)
        if is_classic:
            puzzle = CLASSIC_PUZZLES[day % len(CLASSIC_PUZZLES)]
            self.app.activate("win.board", puzzle)
            return Game("classic", puzzle, jumps(cli("solve", puzzle)[0]["solution"]))

        date = FIRST_DATE + datetime.timedelta(days=day)
        (daily,) = cli("daily", date, "--solutions")
        self.app.set_clock(f"{date} 12:00:00")
        self.app.restart()
        return Game("daily", daily["puzzle"], jumps(daily["solution"]), int(daily["number"]))

    def play_and_kill(self, game):
        """Kills it within 50 ms of the last jump, mostly much sooner."""
        self.app.activate("win.page", game.page)
        self.app.wait_for_cell(game.jumps[game.sent][0], "can jump to")
        self.app.read_cells()
        for start, end in game.jumps[game.sent:][:self.random.randint(1, 6)]:
            self.app.press_hole(start)
            time.sleep(QUICKEST_JUMP_SECONDS)
            self.app.press_hole(end)
            game.sent += 1
        time.sleep(0.05 * self.random.random() ** 4)
        self.app.kill()

    def count_saved_jumps(self, game):
        saved = next((jumps(record.get("jumps", ""))
                      for record in self.app.read_records("games", "game")
                      if record["puzzle"] == game.puzzle), [])
        self.assertEqual(saved, game.jumps[:len(saved)])
        return len(saved)

    def assert_all_recorded(self):
        results = {record["puzzle"] for record in self.app.read_records("results", "result")}
        days = {day for span in self.app.read_records("streak", "days")
                for day in range(int(span["first"]), int(span["last"]) + 1)}
        self.assertEqual(results, {game.puzzle for game in self.finished})
        self.assertEqual(days, {game.daily for game in self.finished} - {0})

    def test_no_more_than_the_last_jump_is_lost(self):
        self.app.start()
        game = self.begin_next_game()
        n_lost = 0

        for _ in range(KILLS):
            self.play_and_kill(game)
            saved = self.count_saved_jumps(game)
            self.assertIn(saved, [game.sent - 1, game.sent])
            n_lost += game.sent - saved
            game.sent = saved

            self.app.start()
            if saved == len(game.jumps):
                self.finished.append(game)
                game = self.begin_next_game()

        self.app.quit()
        self.assert_all_recorded()
        self.assertEqual(list(self.app.data_folder.glob("*.damaged-*")), [])
        print(f"{KILLS} kills, {len(self.finished)} games finished, {n_lost} last jumps lost")


if __name__ == "__main__":
    main()
