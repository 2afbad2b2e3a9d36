"""A game in the terminal, told from the same scene as the board in the page."""

import sys
from collections.abc import Sequence
from itertools import groupby
from select import select
from time import monotonic, sleep

from playable.core import CHANCE, WAIT, InputError, Who
from playable.core.session import Session
from playable.scene import Item
from playable.scene.svg import spots_of
from playable.web.frame import Frame
from playable.web.race import START, Racing
from playable.web.strips import heard
from playable.web.table import CURTAIN, Table, hand

HELP = "Type a move, or one of: moves, hint, undo, resign, quit."
RACE_HELP = "Type a move and Enter, or one of: moves, wait, resign, quit."
CLEAR_LINE = "\r\033[2K"
CLEAR_SCREEN = "\033[2J\033[3J\033[H"


def play(table: Table) -> None:
    """Until the game is over, or the person quits."""
    print(HELP + (" To act out of turn, type interrupt." if table.session.game.interruption else ""))
    told = 0
    if table.race:
        table.pick(START)
    while True:
        frame = Frame(table, {})
        log = frame.log()
        for line in log[told:]:
            print(frame.voice(line))
        told = len(log)
        if table.state == "busy":
            if table.beat is not None and (event := table.session.events[-1][table.beat]).fleeting:
                _glimpse(frame.voice(frame.prompt()), event.pause)
            table.advance()
            continue
        if not table.curtain_down:
            print(f"\n{picture(frame)}\n")
        print(frame.voice(frame.prompt()))
        try:
            race = table.at_race
            if table.state == "over" or not (_race(table, race) if race else _take_turn(table)):
                return
        except EOFError:
            print()
            return
        told = min(told, len(Frame(table, {}).log()))


def _glimpse(words: str, milliseconds: int) -> None:
    """On a screen, it is rubbed out once there has been time to read it."""
    if not sys.stdout.isatty():
        print(words)
        return
    print(words, end="", flush=True)
    sleep(milliseconds / 1000)
    print(CLEAR_LINE, end="", flush=True)


def _take_turn(table: Table) -> bool:
    """Ask until something changes. False to quit."""
    if table.curtain_down:
        # At a keyboard, a second or a held Enter must not lift the next player's curtain.
        while (
            not input("Type any letter and Enter when the others cannot see. ").strip() and sys.stdin.isatty()
        ):
            continue
        table.pick(CURTAIN)
        return True
    while (typed := input("> ").strip()).lower() not in ("quit", "exit"):
        match typed.lower():
            case "" | "?" | "help" | "moves":
                print(f"{HELP}\nMoves: {' '.join(table.ways().values())}")
            case "hint":
                table.advise()
                print(_hint(Frame(table, {})))
            case "interrupt" if table.session.game.interruption:
                table.switches.add(hand(table.asked))
                print("You will be asked at your next chance to interrupt.")
            case "undo" if not table.can_undo:
                print("Nothing can be taken back here.")
            case "undo" | "resign" as action:
                _clear(table)
                (table.undo if action == "undo" else table.resign)()
                return True
            case _:
                try:
                    table.play(typed)
                except InputError as error:
                    print(error, file=sys.stderr)
                    continue
                _clear(table)
                return True
    return False


def _hint(frame: Frame) -> str:
    """Where a part of the move would be a blind guess, only the game's own words are given."""
    hint, scene = frame.table.hint, frame.scene
    if not hint:
        return "This game has no choices to advise on."
    lines = [f"Hint: {hint}"] if scene.starred is None else []
    return "\n".join([*lines, *([frame.voice(scene.advice)] if scene.advice else [])])


def _clear(table: Table) -> None:
    """The next player must not find this one's secrets on the screen."""
    print(CLEAR_SCREEN if table.curtained and sys.stdout.isatty() else "", end="")


def _race(table: Table, race: Racing) -> bool:
    """Until someone moves, or the race ends. Without a live keyboard, an empty line is one step of time."""
    if race.paused:
        input("Press Enter to go on. ")
        table.pick(START)
        return True
    live, told, words = sys.stdin.isatty() and sys.platform != "win32", len(Frame(table, {}).log()), ""
    while race.open and len((frame := Frame(table, {})).log()) == told:
        if news := heard(frame, race).removeprefix(words):
            print(news.strip())
            words += news
        began = monotonic()
        if live and not select([sys.stdin], [], [], race.due / 1000)[0]:
            race.step()
            continue
        race.elapse((monotonic() - began) * 1000 if live else 0)
        match (typed := input("" if live else "> ").strip()).lower():
            case "quit" | "exit":
                return False
            case "?" | "help" | "moves":
                print(f"{RACE_HELP}\nMoves: {' '.join(dict.fromkeys(race.ways().values()))}")
            case "resign":
                table.resign()
            case "":
                if race.open and not live:
                    race.step()
            case word if word == WAIT:
                race.run_on()
            case _:
                try:
                    table.play(typed)
                except InputError as error:
                    print(error, file=sys.stderr)
    return True


def picture(frame: Frame) -> str:
    """The cells as a diagram, with pieces by their initials; then whatever else has a name."""
    spots = list(spots_of(frame.scene))
    cells = [spot for spot in spots if spot[0].kind == "cell"]
    legend: dict[str, str] = {}
    signs = {spot[0].at: _sign(spot, frame, legend) for spot in cells}
    columns = sorted({round(x) for x, _y in signs})
    width = max(map(len, signs.values()), default=0) + 2
    lines = []
    for _y, points in groupby(sorted(signs, key=lambda at: at[::-1]), key=lambda at: round(at[1])):
        row = {round(at[0]): signs[at] for at in points}
        lines.append("".join(row.get(x, "").center(width) for x in columns).rstrip())
    lines += [", ".join(f"{sign} {name}" for sign, name in legend.items())] if legend else []
    others = (spot for spot in spots if spot[0].kind != "cell")
    names = [", ".join(frame.voice(item.name) for item in spot if item.name is not None) for spot in others]
    short = " ".join(name for name in names if len(name) <= 2)
    scores = [
        f"{frame.voice(Who(seat))}: {frame.voice(score)}"
        for seat, score in enumerate(frame.scene.scores)
        if score
    ]
    return "\n".join(
        dict.fromkeys(filter(None, [*lines, *(name for name in names if len(name) > 2), short, *scores]))
    )


def _sign(spot: Sequence[Item], frame: Frame, legend: dict[str, str]) -> str:
    names = [frame.voice(item.name) for item in spot[1:] if item.name is not None]
    signs = []
    for name in names:
        initials = "".join(word if word.isdigit() else word[0].upper() for word in name.split())
        while legend.setdefault(initials, name) != name:
            initials += "'"
        signs.append(initials)
    return f"[{' '.join(signs)}]" if signs else spot[0].pick or ""


def summary(session: Session) -> str:
    """How a recorded game stands."""
    frame = Frame(Table(session, ["random"] * session.setup.players), {})
    lines = [f"{session.game.id}: {len(session.moves)} moves, all legal.", picture(frame)]
    if session.result:
        return "\n".join([*lines, frame.voice(frame.prompt())])
    mover = session.position.mover
    return "\n".join([*lines, f"{'Chance' if mover == CHANCE else frame.voice(Who(mover))} is to move."])
