"""PGN as the players of any game write it: tags, then moves among numbers, comments and variations."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from playable.core import _, verdicts
from playable.core.errors import RecordError, too_many_moves
from playable.core.formats import MAX_NESTING
from playable.core.record import MAX_MOVES
from playable.core.session import Session

UNFINISHED = "*"
RESULTS = {1.0: "1-0", 0.0: "0-1", 0.5: "1/2-1/2"}  # by the first player's score
TITLE_LENGTH = 120
PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "–—−"), "-")
TOKEN = re.compile(
    r"""
      (?P<tag> \[ [ \t]* (?P<name>\w{1,40}) [ \t]* ["“”] (?P<value>[^\n]{0,500}?) ["“”] [ \t]* \] )
    | (?P<remark> \{[^}]*\} | ^%[^\n]* | \$\d+ | [!?]+ | \.+ | … )
    | (?P<unclosed> \{ ) | (?P<semicolon> ; )
    | (?P<open> \( ) | (?P<close> \) )
    | (?P<result> (?: \d{1,2}-\d{1,2} | 1/2(?:-1/2)? | ½-½ | \* ) (?![^\s\[{;)]) )
    | (?P<number> (?! [1-5][1-9]\.[1-9](?![^\s,;)]) ) \d{1,5} [ \t]*[.、…] | \d{1,3} (?!\S) )
    | (?P<move> [^\s{;()\[!?$,]+ | \[[^\s\[]* )
    """,
    re.VERBOSE | re.MULTILINE,
)
NUMBERED = re.compile(r"\s*\d{1,3}[ \t]*[.、](?!\d+[./]\d)")  # a line, and not by a date
NEXT_WORD = re.compile(r"[ \t]*(?:\d+[ \t]*\.+[ \t]+)?([^\s;]+)")
BEGINS_AGAIN = re.compile(r"1[ \t]*[.、](?![ \t]*[.…]|\d+[./]\d)")


@dataclass(slots=True)
class Score:
    """One game of a file. Tag names are in lower case; `moves` is the main line, as written."""

    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    result: str | None = None  # as written after the moves
    fault: RecordError | None = None  # why the moves stop short
    closing: list[str] = field(default_factory=list)  # words after the moves that cannot be moves

    def main_line(self) -> list[str]:
        """The moves, or the error of a broken game. Ask once the game is known to be of your kind."""
        if self.fault:
            raise self.fault
        return self.moves

    def title(self, first: str, second: str) -> str:
        """The players, whose tags have these names, then the event and the date."""
        one, other, event, date = (
            self.tags.get(name.lower(), "").strip("?.-* ") for name in (first, second, "event", "date")
        )
        players = f"{one or '?'} – {other or '?'}" if one or other else ""
        return ", ".join(filter(None, (players, event, "" if date in event else date)))[:TITLE_LENGTH]


def split(text: str, like_a_move: re.Pattern[str]) -> list[Score]:
    """The games of a text. Never raises: a game that is broken, or over a limit, has a `fault`.

    Full-width letters, digits and signs become plain ones. A bare list of moves is one game with no tags.
    Lines before and after the moves are prose, unless they are numbered or `like_a_move` is found in them.
    """
    text = text.translate(PLAIN)
    scores: list[Score] = []
    score, depth, at = Score(), 0, 0
    line_end, prose = -1, False
    while token := TOKEN.search(text, at):
        kind, name, at = token.lastgroup, (token["name"] or "").lower(), token.end()
        if token.start() > line_end:
            line_end = end if (end := text.find("\n", token.start())) >= 0 else len(text)
            line = text[token.start() : line_end]
            prose = not (NUMBERED.match(line) or like_a_move.search(line))
        if name:
            another = bool(score.moves or score.result or name in score.tags)
        elif depth or prose:
            another = False
        elif score.result:
            another = kind == "number" or (kind == "move" and bool(like_a_move.search(token[0])))
        else:
            another = (
                kind == "number" and len(score.moves) > 1 and bool(BEGINS_AGAIN.match(text, token.start()))
            )
        if another:
            scores.append(_closed(score, depth))
            score, depth = Score(), 0
        if name:
            score.tags[name] = re.sub(r'\\(["\\])', r"\1", token["value"]).strip()
        elif kind == "unclosed" or (kind == "remark" and _swallows_moves(token[0], like_a_move)):
            score.fault = RecordError(_("A comment opens with a curly bracket, and never closes."))
            if kind == "unclosed":
                break
        elif kind == "semicolon":  # it begins a comment, but in a bare list it may part the moves
            word = NEXT_WORD.match(text, at)
            if "event" in score.tags or not (word and like_a_move.search(word[1])):
                at = line_end
        elif kind in ("open", "close"):
            depth = max(0, depth + (1 if kind == "open" else -1))
            if depth == MAX_NESTING + 1:
                score.fault = RecordError(_("Variations nest deeper than the limit of {n}.", n=MAX_NESTING))
        elif kind == "result" and not depth and (score.moves or score.tags or not prose):
            score.result = token[0]
        elif kind == "move" and not depth:
            _add(score, token[0], prose)
    return [*scores, _closed(score, depth)] if score != Score() else scores


def _add(score: Score, word: str, prose: bool) -> None:
    if score.result or (prose and word[0] != "["):  # a broken tag is no prose
        score.closing += [word] if score.moves or score.tags else []
    else:  # what stands between two moves must be a move
        score.moves += [*score.closing, word] if score.moves else [word]
        score.closing.clear()


def _swallows_moves(remark: str, like_a_move: re.Pattern[str]) -> bool:
    """A comment that lacks its closing bracket runs on to the end of the next."""
    return remark[0] == "{" and bool(like_a_move.search(remark[1:].rpartition("{")[0]))


def _closed(score: Score, depth: int) -> Score:
    if not score.moves and not score.result:  # the words may be moves in a notation that we do not know
        score.moves, score.closing = score.closing, []
    if depth and not score.fault:
        score.fault = RecordError(_("A variation opens with a bracket, and never closes."))
    if len(score.moves) > MAX_MOVES:
        score.fault = too_many_moves(MAX_MOVES)
    return score


def lost_on_time(score: Score) -> bool:
    return bool(re.search(r"\btime|\bflag", score.tags.get("termination", ""), re.IGNORECASE))


def termination(session: Session) -> dict[str, str]:
    """The tag that tells a loss on time from a resignation."""
    return {"Termination": "time forfeit"} if verdicts.verdict_of(session) == verdicts.ON_TIME else {}


def write(tags: Mapping[str, str], moves: Sequence[str], result: str, second_begins: bool = False) -> str:
    """One game, its moves numbered in pairs."""
    quoted = {name: re.sub(r'(["\\])', r"\\\1", value) for name, value in tags.items()}
    head = "".join(f'[{name} "{value}"]\n' for name, value in quoted.items())
    words = ["1..."] if second_begins and moves else []
    for ply, move in enumerate(moves, second_begins):
        words += [move] if ply % 2 else [f"{ply // 2 + 1}.\N{NO-BREAK SPACE}{move}"]
    body = textwrap.fill(" ".join([*words, result]), 79, break_long_words=False, break_on_hyphens=False)
    return head + "\n" + body.replace("\N{NO-BREAK SPACE}", " ") + "\n"
