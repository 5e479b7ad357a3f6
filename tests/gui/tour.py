# SPDX-License-Identifier: GPL-3.0-or-later
"""A walk through every screen, for an app whose clock stands at DAY."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from harness import DEAD_END, App, cli
from harness.controls import ITEM, Control, Page
from harness.facts import LOST_PEGS, find_level

DAY = "2026-03-15"
TWO_DAYS_LATER = "2026-03-17"
SIZES = {"narrow": (360, 600), "low": (640, 360), "large": (1600, 1000)}

# On every other screen all controls are in view at once, but for those in a list or a grid.
MAY_SCROLL = {"menu", "challenges", "archive", "statistics", "my-puzzles", "new-puzzle",
              "preferences", "shortcuts", "about", "help", "in-progress", "boards", "leaderboard",
              "races", "puzzles", "game-menu", "journey", "chapter", "pack", "real-boards"}

# The first challenge, in par.
CROSS = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"


def get_daily(day: str = DAY) -> dict[str, str]:
    return cli("daily", day, "--solutions")[0]


def encode_daily(moves: str, day: str = DAY) -> str:
    daily = get_daily(day)
    return cli("encode", daily["puzzle"], "--daily", daily["number"], stdin=moves)[0]["code"]


def lose_daily(app: App) -> None:
    """Makes the first jump that is on offer until none is, which clears no daily of DAY."""
    while found := [match for name in app.read_cells().values()
                    if (match := re.match(r"(\w+), .*can jump to (\w+)", name))]:
        app.play("-".join(found[0].groups()))


def open_friends_run(app: App, day: str = DAY) -> None:
    app.activate("win.open-text", f"Friend: {encode_daily(get_daily(day)['solution'], day)}")


def visit_after_a_missed_day(app: App) -> Iterator[str]:
    app.set_clock(f"{TWO_DAYS_LATER} 12:00:00")
    app.activate("win.today")
    app.game.play_yesterday.find()
    yield "mending"
    open_friends_run(app, TWO_DAYS_LATER)
    app.run.play_mine_first.find()
    yield "unplayed-run"
    app.run.start_race()
    app.play(get_daily(TWO_DAYS_LATER)["solution"])
    app.result.reply.find()
    app.activate("win.today")
    app.game.play_yesterday.find()
    yield "daily-best"
    lose_daily(app)
    app.result.try_again.find()
    yield "mending-result"


def visit_friends(app: App) -> Iterator[str]:
    """After the daily is cleared, and the runs of One, Two and Friend are pasted."""
    (earlier,) = cli("daily", "2026-03-10", "--solutions")
    (run,) = cli("encode", earlier["puzzle"], "--assisted", stdin=earlier["solution"])
    app.activate("win.open-text", f"Friend: {run['code']}")
    app.run.wait_until_shown()
    app.activate("win.open-text", encode_daily(" ".join(get_daily()["solution"].split()[:3])))
    app.run.control("Two").find()
    yield "nameless-run"
    app.activate("win.today")
    app.wait_for_text("You drew with Friend")
    yield "daily-friends"
    app.signing.open()
    yield "signing"
    app.signing.leave()
    app.signing.wait_until_gone()
    app.friends.open()
    yield "friends"
    app.friends.open_friend("Friend")
    yield "friend"
    app.friend.rename.press()
    app.renaming.control("One").press()
    app.renaming.merge.find()
    yield "merging"


def visit_editor(app: App) -> Iterator[str]:
    """Makes and keeps a puzzle on a new shape, and names each state that it has to show."""
    editor = app.editor
    editor.begin("Hexagonal Grid")
    editor.mirror_sideways.click()
    editor.spot(4, 2).click()
    editor.wait_for_holes(9)
    yield "editor-holes"
    editor.mirror_sideways.click()
    editor.unplay.click()
    editor.start_from_goal.click()
    app.wait_for_pegs({"c2"})
    app.play("c2-a2")
    app.wait_for_text("The last peg can end")
    yield "editor-unplay"
    editor.goal.click()
    app.wait_for_text("Any last peg wins")
    yield "editor-goal"
    editor.fill.click()
    for hole in "b1", "c1":
        app.click_hole(hole)
    editor.keep.click()
    editor.kept.find()
    editor.leave()


def visit_real_board(app: App) -> Iterator[str]:
    app.real_boards.open()
    yield "real-boards"
    app.real_board.begin("English")
    app.real_board.enter(LOST_PEGS)
    yield "real-board"
    app.real_board.way.press()
    app.wait_for_text("But take back")
    yield "real-board-lost"
    app.real_board.rescue.press()
    app.real_board.rescued.find()
    yield "rescue"
    app.real_board.way.press()
    app.solution.wait_until_shown()
    yield "solution"
    app.drill.open()
    yield "drill"
    app.activate("win.page", "classic")


def visit_journey(app: App) -> Iterator[str]:
    first = find_level("first-jumps", id="jump")
    app.level.enter(first["id"])
    yield "level"
    app.play(first["solution"])
    app.result.next.find()
    yield "level-result"
    app.level.enter(find_level("whole-cross", guide="packages")["id"])
    app.wait_for_text("Package 1 of")
    yield "level-packages"
    app.activate("win.chapter", "first-jumps")
    app.chapter.wait_until_shown()
    yield "chapter"
    app.journey.open()
    yield "journey"


def tour(app: App, languages: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Visits every screen, and gives its name and a language while it is in view in that one."""
    spoken = "en"

    def speak(language: str) -> None:
        nonlocal spoken
        if language != spoken:
            app.activate("app.language", language)
            spoken = language

    def show(screen: str, enter: Callable[[], object] = lambda: None,
             leave: Callable[[], object] = lambda: None) -> Iterator[tuple[str, str]]:
        """What a switch of language would close is entered and left in each."""
        for language in languages:
            speak(language)
            enter()
            yield screen, language
            leave()
        speak("en")

    def show_menu(screen: str, button: Control, item: Control) -> Iterator[tuple[str, str]]:
        def enter() -> None:
            app.focus()
            button.in_language(spoken).click()
            item.in_language(spoken).find()

        def leave() -> None:
            app.key("Escape")
            item.in_language(spoken).wait_until_gone()

        return show(screen, enter, leave)

    def replace_game() -> None:
        app.activate("win.board", "english")
        app.play("d2-d4")
        app.activate("win.board", "think-and-jump")
        app.toast.restore.in_language(spoken).find()

    yield from show("classic")
    yield from show_menu("menu", app.header.menu, app.header.about)
    yield from show_menu("game-menu", app.game.menu, app.game.show_solution)
    app.play(DEAD_END)
    app.result.review.find()
    yield from show("result")
    app.review.open()
    app.review.find_better.find()
    yield from show("review")
    app.review.leave()
    app.editor.open()
    yield from show("editor")
    app.editor.leave()

    yield from show("toast", replace_game)
    app.activate("win.overlay", "resource")
    app.activate("win.hint")
    app.wait_for_text("Follow the arrow")
    yield from show("hint")
    app.activate("win.overlay", "none")

    app.activate("win.board", "triangle-15")
    app.play(cli("solve", "triangle-15")[0]["solution"])
    app.result.harder.find()
    yield from show("win")
    app.activate("win.next-challenge")
    app.wait_for_text("6 pegs")
    yield from show("challenge")
    app.play(CROSS)
    app.result.next.find()
    yield from show("challenge-result")
    app.endless.open()
    yield from show("endless")
    app.play(app.endless.read_solution())
    app.result.next.find()
    yield from show("endless-result")

    for screen in chain(visit_real_board(app), visit_journey(app)):
        yield from show(screen)

    app.activate("win.page", "daily")
    yield from show("daily")
    app.friends.open()
    yield from show("no-friends")
    app.friends.leave()
    app.friends.wait_until_gone()
    lose_daily(app)
    app.result.try_again.find()
    yield from show("lost-daily")
    app.activate("win.new-game")
    app.play(get_daily()["solution"])
    app.result.share.find()
    yield from show("daily-result")

    app.activate("win.day", "2026-03-10")
    app.play(cli("daily", "2026-03-10", "--solutions")[0]["solution"].split()[0])
    app.activate("win.resume", "french")
    app.play("d1-d3")
    app.editor.open()
    app.editor.fill.press()
    app.editor.keep.press()
    app.find("Kept")
    app.editor.leave()
    for screen in visit_editor(app):
        yield from show(screen)

    for screen, page in {
        "preferences": app.preferences, "shortcuts": app.shortcuts, "about": app.about,
        "help": app.help, "puzzles": app.puzzles, "challenges": app.challenges,
        "pack": app.pack,
        "archive": app.archive, "statistics": app.statistics, "my-puzzles": app.my_puzzles,
        "new-puzzle": app.new_puzzle, "in-progress": app.in_progress,
    }.items():
        page.open()
        yield from show(screen)
    app.activate(app.boards.action)
    app.boards.board("Think & Jump").find()
    yield from show("boards")
    app.boards.board("Think & Jump").press()
    app.start_chooser.wait_until_shown()
    yield from show("start-chooser")

    open_friends_run(app)
    app.run.wait_until_shown()
    yield from show("run")
    app.run.start_race()
    yield from show("race")
    app.play(get_daily()["solution"])
    app.result.reply.find()
    yield from show("race-result")

    moves = get_daily()["solution"].split()
    app.activate("win.open-text", "\n".join(
        f"{name}: {encode_daily(' '.join(moves[:n]))}" for n, name in ((1, "One"), (2, "Two"))))
    app.leaderboard.wait_until_shown()
    yield from show("leaderboard")
    app.races.open()
    yield from show("races")
    for screen in visit_friends(app):
        yield from show(screen)

    app.activate("win.open-text", "4 to 1, 6 to 4, 15 to 6")
    app.toast.change_reading.find()
    yield from show("pasted")
    app.readings.open()
    yield from show("readings")

    for screen in visit_after_a_missed_day(app):
        yield from show(screen)


def click_close(app: App) -> None:
    """Older libadwaita also tells of the close buttons on a dialog's hidden pages."""
    shown = app.wait(lambda: [button for button in app.find_all("Close", "button")
                              if button.read_box()[2] > 0], "a close button")
    app.click_at(app.locate(shown[0]))


def go_everywhere(app: App, use: Callable[[Control], object], leave_page: Callable[[], object],
                  leave_dialog: Callable[[], object]) -> None:
    """Enters and leaves every page by its controls alone, beginning and ending at Classic."""
    trail: list[Page] = [app.game]

    @contextmanager
    def inside(control: Control, page: Page) -> Iterator[None]:
        use(control)
        trail[-1].wait_until_gone()
        page.wait_until_shown()
        trail.append(page)
        yield
        trail.pop()
        leave_page()
        trail[-1].wait_until_shown()

    def visit(control: Control, page: Page) -> None:
        with inside(control, page):
            pass

    def turn_to(tab: Control, page: str) -> None:
        use(tab)
        app.wait(lambda: app.get_state("win.page") == page, f"the page {page}")

    app.activate("win.open-text", "\n".join(
        f"{name}: {cli('encode', 'english', stdin=moves)[0]['code']}"
        for name, moves in (("Ada", DEAD_END), ("Bo", "d2-d4"))))
    app.leaderboard.wait_until_shown()
    app.activate("win.page", "classic")
    app.game.wait_until_shown()

    with inside(app.game.show_solution, app.solution):
        visit(app.solution.learn, app.drill)
    with (inside(app.header.how_to_play, app.journey),
          inside(app.journey.chapter(1), app.chapter)):
        visit(app.chapter.level(1), app.level)
    visit(app.header.statistics, app.statistics)
    for item, dialog in ((app.header.help, app.help), (app.header.preferences, app.preferences),
                         (app.header.shortcuts, app.shortcuts), (app.header.about, app.about)):
        use(item)
        dialog.wait_until_shown()
        leave_dialog()
        dialog.wait_until_gone()

    turn_to(app.header.daily, "daily")
    turn_to(app.header.puzzles, "puzzles")
    trail[0] = app.puzzles
    app.puzzles.wait_until_shown()
    with inside(app.puzzles.all_boards, app.boards):
        visit(app.boards.board("French"), app.start_chooser)
    with inside(app.puzzles.challenges, app.challenges):
        visit(app.challenges.pack("Patterns"), app.pack)
    with inside(app.puzzles.solve_my_board, app.real_boards):
        visit(app.real_boards.tile("English", "."), app.real_board)
    visit(app.puzzles.archive, app.archive)
    with inside(app.puzzles.my_puzzles, app.my_puzzles):
        visit(app.my_puzzles.new_puzzle, app.new_puzzle)
        visit(app.my_puzzles.editor, app.editor)
    with inside(app.puzzles.races, app.races):
        with inside(app.races.tile("English Board", "."), app.leaderboard):
            visit(app.leaderboard.control(re.compile(r"^1, Ada, "), ITEM), app.run)
        with inside(app.races.friends, app.friends):
            visit(app.friends.tile("Bo", "."), app.friend)
    visit(app.puzzles.in_progress, app.in_progress)
    turn_to(app.header.classic, "classic")
