"""One line of an SGF tree as a start and moves on a goban, and back. Go and gomoku share it."""

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from playable.core import PASS, Cells, Move, Seat, _, verdicts
from playable.core.errors import IllegalMoveError, RecordError, at_move, quoted, too_many_moves
from playable.core.formats import Found
from playable.core.game import MAX_POSITION_LENGTH
from playable.core.session import Session
from playable.families.goban import Cue, Goban, Start, goban, write_start
from playable.formats.sgf import Node, Tree, parse

MAX_VARIATIONS = 1_000  # offered from one file, beside its games' main lines
COLOURS = "BW"
PLAYERS = {"B": 0, "1": 0, "W": 1, "2": 1}
OLD_PASS = "tt"  # on a board that has no such point
RESIGNS = ("resign", "resigns")  # in place of a point
PART_OF_TITLE = 32
GO, GOMOKU = "1", "4"
GAMES = {GO: "go", GOMOKU: "gomoku"}
LOSSES = {"R": None, "T": verdicts.ON_TIME, "F": verdicts.FORFEIT}  # by the letter after B+ or W+


def games_in(text: str, kind: str, replay: Callable[[Sequence[Node], bool], Session]) -> list[Found]:
    """Every game's main line, then the other lines. `replay` is told whether it has a main one."""
    trees = parse(text)
    titles = {id(tree): _title(tree) for tree in trees}

    def found(tree: Tree, end: Node) -> Found:
        main, its_kind = end is tree.ends[0], tree.root.text("GM") or GO
        title = titles[id(tree)] if main else f"↳ {_turning(end)} {titles[id(tree)]}".strip()
        if its_kind != kind:
            return Found(title, partial(_refuse, its_kind), elsewhere=True)
        return Found(title, lambda: replay(end.line(), main))

    others = [(tree, end) for tree in trees for end in tree.ends[1:]]
    return [found(tree, tree.ends[0]) for tree in trees] + [found(*line) for line in others[:MAX_VARIATIONS]]


def _refuse(kind: str) -> Session:
    if kind in GAMES:
        raise RecordError(_("This is a game of “{game}”: open it on that game’s page.", game=GAMES[kind]))
    raise RecordError(
        _("SGF is read for Go and gomoku, and this is another game: GM[{kind}].", kind=quoted(kind))
    )


def _title(tree: Tree) -> str:
    black, white, name, event, date = (
        tree.root.text(key)[:PART_OF_TITLE] for key in ("PB", "PW", "GN", "EV", "DT")
    )
    players = f"{black or '?'} – {white or '?'}" if black or white else ""
    return ", ".join(filter(None, (players, event or name, date)))


def _turning(end: Node) -> str:
    """The numbers of a variation's own moves, and its name if it has one."""
    assert end.branch
    first, last = end.branch.moves + 1, end.moves + len(end.properties.keys() & set(COLOURS))
    return f"[{first}–{last}] {end.branch.text('N')[:PART_OF_TITLE]}".strip() if last > first else f"[{last}]"


def said(line: Sequence[Node], name: str) -> str:
    """What is known of the game may stand in any node."""
    return next((node.text(name) for node in line if name in node.properties), "")


def board_of(line: Sequence[Node], usual: int, letters: str) -> Goban:
    written = said(line, "SZ") or str(usual)
    if not (size := re.fullmatch(r"([0-9]{1,3})(?: ?[:x] ?([0-9]{1,3}))?", written)):
        raise RecordError(_("“{text}” is not the size of a board.", text=quoted(written)))
    return goban(int(size[1]), int(size[2] or size[1]), letters)


def _place(board: Goban, written: str) -> tuple[int, int] | None:
    if len(written) != 2 or not written.isascii():
        return None
    x, down = (ord(letter) - ord("a") for letter in written.lower())
    return (x, board.height - 1 - down) if 0 <= x < board.width and 0 <= down < board.height else None


def _is_pass(board: Goban, written: str) -> bool:
    return written.lower() in ("", PASS) or (written == OLD_PASS and _place(board, written) is None)


def points_of(board: Goban, node: Node, name: str) -> Cells:
    """A list of points, in which aa:cc stands for a rectangle."""
    points = 0
    for value in dict.fromkeys("".join(value.split()) for value in node.properties.get(name, ())):
        first, _colon, second = value.partition(":")
        one, other = _place(board, first), _place(board, second or first)
        if one and other:
            (left, right), (low, high) = map(sorted, zip(one, other, strict=True))
            points |= sum(2 * board.point(right, y) - board.point(left, y) for y in range(low, high + 1))
        elif not _is_pass(board, value):
            raise RecordError(_("{name}[{text}] is not on the board.", name=name, text=quoted(value)))
    return points


def unfolded(line: Sequence[Node], board: Goban, limit: int) -> tuple[Start, list[Move]]:
    """The start, with a cue wherever the record steps outside the rules, and the moves."""
    moves: list[Move] = []
    cues = [Cue(0, "", 0)]  # one after each move, the plain ones too; the first holds the start
    plain: list[Cue] = []
    resigned = False
    for node in line:
        if node.properties.keys() & {"AB", "AW", "AE"}:
            black, white, cleared = (points_of(board, node, name) for name in ("AB", "AW", "AE"))
            edit = Cue(0, "", 0, (black & ~white, white), cleared)
            cues[-1] = replace(
                cues[-1], added=edit.applied(cues[-1].added), cleared=cues[-1].cleared | cleared
            )
        for colour in (name for name in node.properties if name in PLAYERS):
            for value in node.properties[colour]:
                if resigned:
                    raise RecordError(_("Move {n} comes after a resignation.", n=len(moves) + 1))
                if resigned := value.strip().lower() in RESIGNS:
                    continue
                cues[-1] = replace(cues[-1], mover=PLAYERS[colour])
                moves.append(_move(board, "".join(value.split()), len(moves) + 1))
                cues.append(Cue(len(moves), moves[-1], 1 - PLAYERS[colour]))
                plain.append(cues[-1])
                if len(moves) > limit:
                    raise too_many_moves(limit)
        if (player := node.text("PL")[:1].upper()) in PLAYERS:
            cues[-1] = replace(cues[-1], mover=PLAYERS[player])
    needed = (
        cue
        for cue, usual in zip(cues[1:], plain, strict=True)
        if cue != usual or (1 < cue.number < len(moves) and cue.move == moves[cue.number - 2] == PASS)
    )
    return Start(board, cues[0].added, cues[0].mover, cues=tuple(needed)), moves


def _move(board: Goban, written: str, number: int) -> Move:
    if place := _place(board, written):
        return board.name[board.point(*place)]
    if _is_pass(board, written):
        return PASS
    raise RecordError(_("Move {n}: [{text}] is not on the board.", n=number, text=quoted(written)))


def position_of(start: Start, usual: Start) -> str | None:
    if len(text := write_start(start)) > MAX_POSITION_LENGTH:
        raise RecordError(
            _(
                "The record adds stones or skips turns too often: to note it takes more than the limit of "
                "{n} characters.",
                n=MAX_POSITION_LENGTH,
            )
        )
    return None if start == usual else text


def play(session: Session, moves: Sequence[Move], line: Sequence[Node], main: bool) -> None:
    """A game that was forfeited may end with the loser's illegal move."""
    for number, move in enumerate(moves, 1):
        try:
            session.play(move)
        except IllegalMoveError as error:
            forfeit = _loss(line) == (session.position.mover, "F")
            if not (main and forfeit and number == len(moves)) or session.result:
                raise at_move(number, error) from None
            verdicts.foul(session, error.message)


def _loss(line: Sequence[Node]) -> tuple[Seat, str] | None:
    """Who lost, and the letter that says how, unless it was on points."""
    ending = re.match(r"([BW]) ?\+ ?([RTF])", said(line, "RE").upper())
    return (1 - PLAYERS[ending[1]], ending[2]) if ending else None


def end_as_recorded(session: Session, line: Sequence[Node], main: bool) -> None:
    for node in line:
        for colour in node.properties.keys() & PLAYERS.keys():
            if node.properties[colour][-1].strip().lower() in RESIGNS:
                verdicts.lose(session, PLAYERS[colour])
    if main and (loss := _loss(line)):
        verdicts.lose(session, loss[0], LOSSES[loss[1]])
    elif main and said(line, "RE").lower() in ("0", "draw", "jigo"):
        verdicts.draw(session)


def listed(board: Goban, name: str, points: Cells) -> str:
    places = (board.place[point] for point in board.place if point & points) if points else ()
    values = "".join(f"[{chr(97 + x)}{chr(96 + board.height - y)}]" for x, y in places)
    return values and name + values


def write(
    start: Start, head: Mapping[str, str], plays: Iterable[tuple[int, Seat, Move]], tail: str = ""
) -> str:
    """`plays` has each move with its number in the session. `tail` goes in the last node."""
    board = start.board
    size = str(board.width) if board.width == board.height else f"{board.width}:{board.height}"
    root = "".join(
        f"{name}[{value}]" for name, value in {"FF": "4", "CA": "UTF-8", "SZ": size, **head}.items() if value
    )

    def set_up(cue: Cue) -> str:
        black, white = cue.added
        layers = {"AB": black, "AW": white, "AE": cue.cleared & ~(black | white)}
        return "".join(listed(board, name, points) for name, points in layers.items())

    nodes = [root + set_up(Cue(0, "", 0, start.stones)) + "PL[W]" * start.mover]
    for number, seat, move in plays:
        nodes.append(f"{COLOURS[seat]}[]" if move == PASS else listed(board, COLOURS[seat], board.bit[move]))
        if (cue := start.cue(number, move)) and (set_up(cue) or cue.mover == seat):
            nodes.append(f"{set_up(cue)}PL[{COLOURS[cue.mover]}]")
    body = textwrap.fill(
        " ".join(f";{node}" for node in nodes), 78, break_long_words=False, break_on_hyphens=False
    )
    return f"({body.replace(' ', '')}{tail})\n"


def verdict(session: Session, margin: str = "") -> str:
    """The value of RE."""
    if not session.result or not session.result.winners:
        return "0" if session.result else ""
    letter = {how: letter for letter, how in LOSSES.items()}[verdicts.verdict_of(session)]
    return f"{COLOURS[session.result.winners[0]]}+{margin if session.resigned is None else letter}"
