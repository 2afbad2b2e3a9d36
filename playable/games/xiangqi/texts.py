"""Xiangqi's other text files differ from PGN only in their heading, so they are rewritten as PGN."""

import re

from playable.formats import pgn
from playable.games.xiangqi import notation

PLACING = r"(?:[0-9A-Za-z]{1,12}/){9}[0-9A-Za-z]{1,12}"
# A line with a position, bare or as engines are given it. Moves may follow.
FEN_LINE = re.compile(
    rf"^[ \t]*(?:position[ \t]+)?"
    rf"(?:(?:fen:?[ \t]*)?({PLACING}(?:[ \t]+[a-z](?!\S))?)|startpos)"
    r"(?:[ \t]+-[ \t]+-(?:[ \t]+\d+[ \t]+\d+)?)?(?:\s+moves)?",
    re.MULTILINE | re.IGNORECASE,
)
WXF_FIELD = re.compile(r"^(FORMAT|GAME|EVENT|RED|BLACK|DATE|RESULT|FEN)[ \t]+([^\n;]*).*", re.MULTILINE)
WXF_BODY = re.compile(r"^[ \t]*START[ \t]*\{", re.MULTILINE)
FIGURE = "[1-9一二三四五六七八九]"
PIECE = f"[{''.join(notation.SPELLINGS[kind] for kind in notation.KINDS)}]"
WAY = "[进進退平]"
# Only soldiers have a middle one: 中炮进三兵 is the name of an opening.
CHINESE_MOVE = re.compile(
    rf"(?:[前后後] ?(?:{PIECE} ?{FIGURE}?|{FIGURE})|中 ?(?:[兵卒] ?{FIGURE}?|{FIGURE})|[一二三四五] ?[兵卒]"
    rf"|{PIECE} ?{FIGURE}) ?{WAY} ?{FIGURE}"
)
# Wider than any notation, so that a move with a slip in it is not taken for prose.
LIKE_A_MOVE = re.compile(
    rf"{CHINESE_MOVE.pattern}|{PIECE}{FIGURE}{WAY}|(?<!\S)[前中后後]?(?:{PIECE}{FIGURE}?|{FIGURE})?(?:{WAY}{FIGURE}?|{PIECE}{FIGURE}\S{{0,2}})(?!\S)"
    r"|(?<![A-Za-z0-9/])(?:[-+=]?[A-Za-z][-+=1-9a-e][-+=.][0-9]?|[-+=][A-Z1-9][-+=.][0-9]|[1-5][1-9][+=.][1-9]|[A-Z][1-9]{2}(?=\s*$)"
    r"|[A-Za-z]?[a-iA-I]?[0-9]{1,2}[-x:]?[a-iA-I][0-9]{1,2}|[A-Z]?[a-i]?x?[a-i][0-9]{1,2})(?![A-Za-z0-9])"
)
LABELS = {
    **dict.fromkeys(("红方", "紅方"), "Red"),
    **dict.fromkeys(("黑方",), "Black"),
    **dict.fromkeys(("赛事", "賽事"), "Event"),
    **dict.fromkeys(("日期",), "Date"),
    **dict.fromkeys(("结果", "結果"), "Result"),
}
LABELLED = re.compile(rf"\s*({'|'.join(LABELS)})\s*:(.*)")


def as_pgn(text: str) -> str:
    """Chinese is written with or without spaces."""
    text = CHINESE_MOVE.sub(lambda move: f" {move[0].replace(' ', '')} ", text.translate(pgn.PLAIN))
    if WXF_BODY.search(text):
        return "\n".join(map(_from_wxf, re.split(r"\}[ \t]*END", text)))
    text = FEN_LINE.sub(lambda line: f'[FEN "{line[1]}"]\n' if line[1] else '[Start "usual"]\n', text)
    return _with_tags(text)


def _from_wxf(game: str) -> str:
    heading, *body = WXF_BODY.split(game, maxsplit=1)
    tags = [f'[{name} "{value}"]' for name, value in WXF_FIELD.findall(heading)]
    strays = [
        line for line in heading.split("\n") if LIKE_A_MOVE.search(line) and not re.match("[A-Z]{3}", line)
    ]
    return "\n".join([*strays, *tags, *body])


def _with_tags(text: str) -> str:
    """A Chinese list may be headed by lines such as 红方: a name. They belong to the next game."""
    lines, heading = text.split("\n"), False
    for number in reversed(range(len(lines))):
        if LIKE_A_MOVE.search(line := lines[number]):
            heading = bool(pgn.BEGINS_AGAIN.match(line.lstrip()))
        elif heading and (labelled := LABELLED.match(line)):
            lines[number] = f'[{LABELS[labelled[1]]} "{labelled[2].strip()[:100]}"]'
    return "\n".join(lines)
