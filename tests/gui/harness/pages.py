# SPDX-License-Identifier: GPL-3.0-or-later
"""The pages and their controls. Tests go through these, so that a label stands only here."""

import re
from typing import TYPE_CHECKING, cast

from .controls import ITEM, Control, MenuItem, Page, text, tile
from .facts import cli

if TYPE_CHECKING:
    from .window import Window

TAB = ("button", "tab")
TOGGLE = ("button", "radio button")


class Header(Page):
    classic = Control("Classic", TAB)
    daily = Control("Daily", TAB)
    puzzles = Control("Puzzles", TAB)
    menu = Control("Main Menu")
    how_to_play = MenuItem("How to Play")
    statistics = MenuItem("Statistics")
    paste = MenuItem("Paste Codes or Jumps")
    preferences = MenuItem("Preferences")
    shortcuts = MenuItem("Keyboard Shortcuts")
    help = MenuItem("Help")
    about = MenuItem("About Pegwise")

    def language(self, code: str) -> Control:
        """The button that switches to it."""
        return self.control(code.upper())


class Toast(Page):
    restore = Control("Restore")
    change_reading = Control("Change")
    add_name = Control("Add Name")

    def undo(self, message: str | re.Pattern) -> None:
        """The page may have an Undo too, so this takes the one nearest to the message."""
        toast = self.app.find(message, "label")
        while not (buttons := [node for node in toast.walk() if node.role == "button"]):
            assert toast.parent is not None
            toast = toast.parent
        assert "Undo" in buttons[0].name, buttons[0]
        buttons[0].press()


class Game(Page):
    sign = new_game = Control("New Game")
    hint = Control("Hint")
    any_undo = Control(re.compile("^Undo, "))
    rewind = Control("Rewind to the Last Winnable Position")
    invitation = Control("New Here? Start the Journey")
    news_of_journey = Control("New: Learn to Win in the Journey")
    pops_invitation = Control("New Here? Learn to Pop")
    dismiss_invitation = Control("Dismiss Invitation")
    play_today = Control("Play Today’s Board")
    play_yesterday = Control("Play Yesterday’s Board")
    practice_offer = Control("Out of Undos? Go On in Practice")

    menu = Control("Game Menu")
    redo = MenuItem("Redo", menu=menu.name)
    restore = MenuItem("Restore Previous Game", menu=menu.name)
    remix = MenuItem("Remix", menu=menu.name)
    practice = MenuItem("Practice", menu=menu.name)
    show_solution = MenuItem("Show Solution", menu=menu.name)
    analysis = MenuItem("Analysis", menu=menu.name)
    share = MenuItem("Share This Run", menu=menu.name)
    friends = MenuItem("Friends", menu=menu.name)
    copy_as = MenuItem("Copy As", menu=menu.name)
    race_best = MenuItem("Race Your Best", menu=menu.name)

    def undo(self, left: int | None) -> Control:
        return self.control("Undo, unlimited" if left is None else f"Undo, {left} left")

    def title(self, board: str) -> Control:
        """Such as title("English Board"). It leads to the boards, and a daily's to the archive."""
        return self.control(board)


class Result(Page):
    """The card shows three of these. Undo and New Game stay where they are, under it."""

    review = Control("Review")
    next = Control("Next")
    share = Control("Share")
    try_again = Control("Try Again")
    reply = Control("Reply with My Run")
    harder = Control("Try a Challenge")
    remix = Control("Remix")
    play_today = Control("Play Today’s Board")
    play_yesterday = Control("Play Yesterday’s Board")
    missed_day = Control("Play a Missed Day")
    practice = Control("Go On in Practice")
    all_levels = Control("All Levels")
    learn = Control("Learn This")


class Review(Page):
    action = "win.review"
    sign = text("Jumps Played")
    title = Control("Review", "label")
    replay_title = Control("Replay", "label")
    next_jump = Control("Next Jump")
    previous_jump = Control("Previous Jump")
    play = Control("Play")
    pause = Control("Pause")
    play_from_here = Control("Play from Here")
    show_solution = Control("Show Solution")
    find_better = Control("Find a Better Jump")
    show_me = Control("Show Me")
    try_another = Control("Try Another")
    mistake = Control("The Mistake")
    reason = Control("The Reason")
    best_ending = Control("Best Ending")
    practise = Control(re.compile("^Practise this: "))
    follow = Control("Follow Step by Step")
    learn = Control("Learn This")


class Solution(Page):
    action = "win.show-solution"
    sign = menu = Control("Solution Menu")
    next = Control("Next")
    previous = Control("Previous Jump")
    play = Control("Play")
    pause = Control("Pause")
    learn = Control("Learn This")
    fast = MenuItem("Play Fast", menu=menu.name)
    solved = text("Solved!")


class Drill(Page):
    action = "win.learn"
    sign = menu = Control("Drill Menu")
    hint = Control("Hint")
    go_on = Control("Continue")
    try_again = Control("Try Again")
    skip = MenuItem("Skip to the Whole Line", menu=menu.name)
    cues = ("With arrows", "With only the peg marked", "From memory")
    whole = text("The whole line, from memory")
    slip = text("That is not this line’s jump")
    learnt = text("You know it by heart!")


class RealBoards(Page):
    action = "win.solve-my-board"
    sign = text("Which board is on your table?")


class RealBoard(Page):
    sign = empty = Control("Empty All")
    fill = Control("Fill All")
    way = Control("Show the Way")
    rescue = Control("Rescue")
    best_ending = Control("Best Ending")
    my_pegs = Control("Back to My Pegs")
    lost = text("No way to win from here")
    rescued = text("Put these pegs back and you can still win")

    def begin(self, board: str) -> None:
        self.app.real_boards.open()
        self.app.real_boards.tile(board, ".").press()
        self.wait_until_shown()

    def enter(self, pegs: set[str]) -> None:
        for hole in self.app.read_pegs() ^ pegs:
            self.app.press_hole(hole)
        self.app.wait_for_pegs(pegs)


class Journey(Page):
    action = "win.journey"
    sign = text("From your first jump to winning the whole board")

    def chapter(self, number: int) -> Control:
        return self.control(re.compile(rf"^{number}\. "), ITEM)


class Chapter(Page):
    sign = text(re.compile(r"^Chapter \d+ · "))

    def level(self, number: int, rest: str = "") -> Control:
        """`rest` is a pattern for the end of its name."""
        return self.control(re.compile(f"^Level {number}, .*{rest}$"), ITEM)


class Level(Page):
    sign = restart = Control("Restart")
    undo = Control("Undo")
    lost = text("No way to win from here")

    def enter(self, level: str) -> None:
        self.app.activate("win.level", level)
        self.wait_until_shown()


class Editor(Page):
    action = "win.editor"
    sign = name = Control("Puzzle Name", "text")
    change_board = Control("Peg Hop · Hexagon")
    holes = Control("Holes", TOGGLE)
    pegs = Control("Pegs", TOGGLE)
    goal = Control("Goal", TOGGLE)
    unplay = Control("Unplay", TOGGLE)
    mirror_sideways = Control("Mirror Left and Right", TOGGLE)
    mirror_upside_down = Control("Mirror Top and Bottom", TOGGLE)
    start_from_goal = Control("Start from Goal")
    undo = Control("Undo")
    fill = Control("Fill")
    play = Control("Play")
    keep = Control("Keep")
    kept = Control("Kept")
    keep_changes = Control("Keep Changes")

    menu = Control("Editor Menu")
    redo = MenuItem("Redo", menu=menu.name)
    clear = MenuItem("Clear", menu=menu.name)
    share = MenuItem("Share", menu=menu.name)
    my_puzzles = MenuItem("My Puzzles", menu=menu.name)

    def colour(self, name: str) -> Control:
        return self.control(name, None)

    def begin(self, board: str) -> None:
        """Opens the editor on a board or a grid of the New Puzzle page."""
        self.app.new_puzzle.open()
        self.app.new_puzzle.board(board).press()
        self.app.new_puzzle.wait_until_gone()
        self.wait_until_shown()

    def spot(self, row: int, column: int) -> Control:
        """A cell of the lattice that the Holes tool shows, counted from 1."""
        return self.control(re.compile(f", row {row}, column {column}$"), "cell")

    def wait_for_holes(self, count: int) -> None:
        """On a shape that the catalogue does not have."""
        self.app.find(f"{count}-Hole Shape")


class NewPuzzle(Page):
    action = "win.new-puzzle"
    sign = text("Your Own Shape")

    def board(self, name: str) -> Control:
        return self.control(name, ITEM)


class Puzzles(Page):
    sign = all_boards = Control("All Boards")
    all_chapters = Control("All Chapters")
    start_journey = Control("Start")
    continue_journey = Control("Continue")
    endless = tile("Endless", ".")
    challenges = tile("Challenges", ".")
    solve_my_board = tile("Solve My Board", ".")
    archive = tile("Archive", ".")
    my_puzzles = tile("My Puzzles", ".")
    races = tile("Races", ".")
    in_progress = tile("In Progress", ".")

    def open(self) -> None:
        self.app.activate("win.page", "puzzles")
        self.wait_until_shown()

    def board(self, name: str) -> Control:
        return self.tile(name, ".")


class Boards(Page):
    action = "win.choose-board"
    sign = Control("Remix a New Shape")
    diagonal_shape = MenuItem("Diagonal Grid", menu="Remix a New Shape")

    def board(self, name: str, in_progress: bool = False) -> Control:
        return self.tile(name, "in progress" if in_progress else ".")


class StartChooser(Page):
    sign = start_hole = Control("Start Hole")
    target_hole = Control("Target Hole")
    play = Control("Play")
    resume = Control("Continue")
    remix = Control("Remix")

    def difficulty(self, name: str) -> Control:
        return self.control(name, "menu item")


class Endless(Page):
    action = "win.endless"
    sign = skip = Control("Skip This Puzzle")
    skip_at_a_cost = Control("Skip and Go Down a Level")

    def read_solution(self) -> str:
        """Waits until a fresh puzzle is in view."""
        self.wait_until_shown()
        dealt = self.app.wait(lambda: [
            record for record in self.app.read_records("endless", "round")
            if "result" not in record and "skipped" not in record], "an open round")
        return cli("solve", dealt[0]["puzzle"])[0]["solution"]


class Challenges(Page):
    action = "win.challenges"
    sign = text("Reach the goal, then do it in par for a crown")

    def pack(self, title: str) -> Control:
        return self.control(re.compile(f"^{title}, "), ITEM)


class ChallengePack(Page):
    """The first, with the patterns."""

    sign = text("Traditional figures, to be finished in the centre.")

    def open(self) -> None:
        self.app.challenges.open()
        self.app.challenges.pack("Patterns").press()
        self.wait_until_shown()

    def challenge(self, name: str, state: str, in_progress: bool = False) -> Control:
        end = ".*, in progress$" if in_progress else ""
        return self.control(re.compile(f"^{name}, {state}{end}"), ITEM)


class InProgress(Page):
    action = "win.games-in-progress"
    sign = Control("In Progress", "label")
    empty = text("No Games in Progress")

    def game(self, name: str) -> Control:
        return self.control(name, "list item")


class MyPuzzles(Page):
    action = "win.puzzles"
    sign = new_puzzle = Control("New Puzzle")
    editor = Control("Open the Editor")
    empty = text("No Puzzles Yet")

    def puzzle(self, name: str, rest: str = ".") -> Control:
        return self.tile(name, rest)

    def share(self, name: str) -> Control:
        return self.control(f"Share, {name}")

    def edit(self, name: str) -> Control:
        return self.control(f"Edit, {name}")

    def remove(self, name: str) -> Control:
        return self.control(f"Remove, {name}")


class Races(Page):
    action = "win.leaderboards"
    sign = paste = Control("Paste Runs")
    friends = Control("Friends")
    empty = text("No Runs Yet")


class Friends(Page):
    action = "win.friends"
    sign = paste = Control("Paste a Friend’s Run")
    nickname = Control("Your Nickname", "text")
    empty = text("No Friends Yet")

    def open_friend(self, name: str) -> None:
        self.tile(name, ".").click()
        self.app.friend.wait_until_shown()


class Friend(Page):
    sign = remove = Control("Remove")
    rename = Control("Rename or Merge")


class Renaming(Page):
    sign = me = Control("This Is Me")
    name = Control("Friend’s Name", "text")
    rename = Control("Rename")
    merge = Control("Merge")


class Signing(Page):
    action = "win.sign-run"
    sign = copy_again = Control("Copy Again")
    nickname = Control("Your Nickname", "text")


class Readings(Page):
    action = "win.readings"
    sign = text("The text fits each of these. Which one is meant?")

    def reading(self, board: str, rest: str = ".") -> Control:
        return self.tile(board, rest)


class Leaderboard(Page):
    sign = remove = Control("Remove This Leaderboard")
    play = Control("Play")

    def my_place(self, place: int) -> Control:
        return self.control(f"Your Place: {place}")

    def open_run(self, name: str) -> None:
        self.control(re.compile(rf"^\d+, {re.escape(name)}, "), ITEM).click()
        self.app.run.wait_until_shown()


class Run(Page):
    sign = race = Control("Race This Run")
    play_mine_first = Control("Play Mine First")
    watch = Control("Watch")
    name = Control("Whose run is it?", "text")
    remove = Control("Remove This Run")

    def start_race(self) -> None:
        self.race.press()
        self.wait_until_gone()


class Archive(Page):
    action = "win.archive"
    sign = Control("Archive", "label")

    def day(self, date: str, rest: str = "") -> Control:
        """Such as day("1 March 2027"). `rest` is a pattern for what its name says next."""
        return self.control(re.compile(rf"^\w+ {date}, {rest}"), ITEM)


class Statistics(Page):
    action = "win.statistics"
    sign = text(re.compile("^Current streak: "))

    def best(self, board: str, start: str, result: str) -> Control:
        return self.control(f"{board} · From {start}, {result}", ITEM)


class Preferences(Page):
    action = "win.preferences"
    sign = text("Hole Names")
    title = text("Preferences")
    mark_movable = Control("Mark Pegs That Can Move", "check box")
    one_tap = Control("One-Tap Jumps", "check box")
    hole_names = Control("Hole Names", "check box")
    hole_numbers = Control("Hole Numbers", "check box")
    sounds = Control("Sounds", "check box")

    def choice(self, name: str) -> Control:
        """A theme, a style or a language, such as choice("Dark")."""
        return self.control(name, ("button", "radio button"))


class Shortcuts(Page):
    action = "win.shortcuts"
    sign = text("Move the Cursor")


class About(Page):
    action = "win.about"
    sign = text(re.compile(r"^(Version )?\d+\.\d+"))


class Help(Page):
    action = "win.help"
    sign = text("Pegwise Help")
    turkish_sign = text("Pegwise Yardımı")  # From the help's own catalogue.
    failure = text("The Help Cannot Be Read")
    index = text("Getting Started")
    how_to_play = Control("How to Play")

    def link(self, title: str) -> Control:
        return self.control(title, None)


class Pages:
    """Gives a Window its pages."""

    def add_pages(self) -> None:
        app = cast("Window", self)
        self.header = Header(app)
        self.toast = Toast(app)
        self.game = Game(app)
        self.result = Result(app)
        self.review = Review(app)
        self.solution = Solution(app)
        self.drill = Drill(app)
        self.real_boards = RealBoards(app)
        self.real_board = RealBoard(app)
        self.journey = Journey(app)
        self.chapter = Chapter(app)
        self.level = Level(app)
        self.editor = Editor(app)
        self.new_puzzle = NewPuzzle(app)
        self.puzzles = Puzzles(app)
        self.boards = Boards(app)
        self.start_chooser = StartChooser(app)
        self.challenges = Challenges(app)
        self.pack = ChallengePack(app)
        self.endless = Endless(app)
        self.in_progress = InProgress(app)
        self.my_puzzles = MyPuzzles(app)
        self.races = Races(app)
        self.friends = Friends(app)
        self.friend = Friend(app)
        self.renaming = Renaming(app)
        self.signing = Signing(app)
        self.readings = Readings(app)
        self.leaderboard = Leaderboard(app)
        self.run = Run(app)
        self.archive = Archive(app)
        self.statistics = Statistics(app)
        self.preferences = Preferences(app)
        self.shortcuts = Shortcuts(app)
        self.about = About(app)
        self.help = Help(app)
