"""A game in the terminal, told from the same scene as the board in the page."""

import sys
from collections.abc import Sequence
from itertools import groupby
from select import select
from time import monotonic, sleep

from playable.core import CHANCE, WAIT, InputError, Who
from playable.core.session import Session
from playable.host.racing import Racing
from playable.host.screen import Screen
from playable.host.table import Table
from playable.present.frame import Frame
from playable.present.stance import CURTAIN, START, Doing, hand
from playable.present.strips import heard
from playable.scene import Item
from playable.scene.svg import spots_of

HELP = "Type a move, or one of: moves, hint, undo, resign, quit."
RACE_HELP = "Type a move and Enter, or one of: moves, wait, resign, quit."
CLEAR_LINE = "\r\033[2K"
CLEAR_SCREEN = "\033[2J\033[3J\033[H"


def play(table: Table) -> None:
    """Until the game is over, or the person quits."""
    screen, told = table.screen, 0
    print(HELP + (" To act out of turn, type interrupt." if table.match.game.interruption else ""))
    if screen.race:
        screen.pick(START)
    while True:
        frame, doing = screen.frame({}), screen.doing
        log = frame.log()
        for line in log[told:]:
            print(frame.voice(line))
        told = len(log)
        if doing is Doing.SHOWING:
            if screen.showing.beat is not None and (event := frame.sight.witnessed[-1][-1]).fleeting:
                _glimpse(frame.voice(frame.prompt()), event.pause)
            table.advance()
            continue
        if doing is not Doing.CURTAIN:
            print(f"\n{picture(frame)}\n")
        print(frame.voice(frame.prompt()))
        try:
            race = screen.race if doing in (Doing.RACING, Doing.PAUSED) else None
            if doing is Doing.OVER or not (_race(screen, race) if race else _take_turn(screen)):
                return
        except EOFError:
            print()
            return
        told = min(told, len(screen.frame({}).log()))


def _glimpse(words: str, milliseconds: int) -> None:
    """On a screen, it is rubbed out once there has been time to read it."""
    if not sys.stdout.isatty():
        print(words)
        return
    print(words, end="", flush=True)
    sleep(milliseconds / 1000)
    print(CLEAR_LINE, end="", flush=True)


def _take_turn(screen: Screen) -> bool:
    """Ask until something changes. False to quit."""
    if screen.doing is Doing.CURTAIN:
        # At a keyboard, a second or a held Enter must not lift the next player's curtain.
        while (
            not input("Type any letter and Enter when the others cannot see. ").strip() and sys.stdin.isatty()
        ):
            continue
        screen.pick(CURTAIN)
        return True
    while (typed := input("> ").strip()).lower() not in ("quit", "exit"):
        match typed.lower():
            case "" | "?" | "help" | "moves":
                print(f"{HELP}\nMoves: {' '.join(screen.ways().values())}")
            case "hint":
                screen.advise()
                print(_hint(screen.frame({})))
            case "interrupt" if screen.match.game.interruption:
                screen.selection.switches.add(hand(screen.asked or 0))
                print("You will be asked at your next chance to interrupt.")
            case "undo" if not screen.can_undo:
                print("Nothing can be taken back here.")
            case "undo" | "resign" as action:
                _clear(screen)
                (screen.undo if action == "undo" else screen.resign)()
                return True
            case _:
                try:
                    screen.play(typed)
                except InputError as error:
                    print(error, file=sys.stderr)
                    continue
                _clear(screen)
                return True
    return False


def _hint(frame: Frame) -> str:
    """Where a part of the move would be a blind guess, only the game's own words are given."""
    hint, scene = frame.stance.selection.hint, frame.scene
    if not hint:
        return "This game has no choices to advise on."
    lines = [f"Hint: {hint}"] if scene.starred is None else []
    return "\n".join([*lines, *([frame.voice(scene.advice)] if scene.advice else [])])


def _clear(screen: Screen) -> None:
    """The next player must not find this one's secrets on the screen."""
    print(CLEAR_SCREEN if screen.showing.curtained and sys.stdout.isatty() else "", end="")


def _race(screen: Screen, race: Racing) -> bool:
    """Until someone moves, or the race ends. Without a live keyboard, an empty line is one step of time."""
    if race.time.paused:
        input("Press Enter to go on. ")
        screen.pick(START)
        return True
    live, told, words = sys.stdin.isatty() and sys.platform != "win32", len(screen.frame({}).log()), ""
    while race.open and len((frame := screen.frame({})).log()) == told:
        if news := heard(race.stance(), frame.scene, frame.voice).removeprefix(words):
            print(news.strip())
            words += news
        began = monotonic()
        if live and not select([sys.stdin], [], [], race.time.due / 1000)[0]:
            race.step()
            continue
        race.elapse((monotonic() - began) * 1000 if live else 0)
        match (typed := input("" if live else "> ").strip()).lower():
            case "quit" | "exit":
                return False
            case "?" | "help" | "moves":
                print(f"{RACE_HELP}\nMoves: {' '.join(dict.fromkeys(screen.ways().values()))}")
            case "resign":
                screen.resign()
            case "":
                if race.open and not live:
                    race.step()
            case word if word == WAIT:
                race.run_on()
            case _:
                try:
                    screen.play(typed)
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
    frame = Table.of(session, ["random"] * session.setup.players).screen.frame({})
    lines = [f"{session.game.id}: {len(session.moves)} moves, all legal.", picture(frame)]
    if session.result:
        return "\n".join([*lines, frame.voice(frame.prompt())])
    mover = session.position.mover
    return "\n".join([*lines, f"{'Chance' if mover == CHANCE else frame.voice(Who(mover))} is to move."])
