"""The Smart Game Format's trees, read without recursion. Old versions and careless writers are borne with."""

import codecs
import re
from dataclasses import dataclass, field

from playable.core import _
from playable.core.errors import RecordError, quoted
from playable.core.formats import CODECS, MAX_NESTING

OPENING = re.compile(r"\(\s{0,99}(?:;[\s;(]{0,99}(?:[A-Za-z]{1,30}\s{0,9}\[|\))|[A-Z]{2}\[)")
# A value may end in a lone backslash, the second half of a Japanese or Chinese character. What follows tells.
BRACKET_THAT_CLOSES = r"\](?:[\s;()]{0,99}+[A-Z]{1,2}\[[^\\\[\]]{0,99}+\]|[\s)]{1,99}+\Z)"
VALUE = rf"(?:[^\\\]]++|\\(?={BRACKET_THAT_CLOSES})|\\.)*+"
TOKEN = re.compile(rf"[\s\0]*+(?:([();])|([A-Za-z][A-Za-z0-9]*+)(?=\s*+\[)|\[({VALUE})\])", re.DOTALL)
# A value that has lost its closing bracket ends with the next property.
SWALLOWED = re.compile(
    r"(?:;\s*[A-Z]{1,2}|[^\x00-\x7f]\s*[A-Z]{2}|(?<![A-Za-z])[BW](?=\[[a-z]{2}\Z))\[[^\[\]]*\Z"
)
STRAY_MOVE = re.compile(r"(?<![A-Za-z])[BW]\s{0,9}\[(?:[A-Za-z]{2})?\]")
CHARSET = re.compile(rb"(?<![A-Za-z])CA\s{0,9}\[\s{0,9}([\w -]{1,30})\]")
# Files name the standard, and use the characters that Windows added to it.
WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949", "big5": "cp950"}
NOT_CAPITALS = re.compile("[^A-Z0-9]")
MAX_SWALLOWED = 200


@dataclass(slots=True, eq=False)
class Node:
    parent: "Node | None" = field(repr=False)
    properties: dict[str, list[str]] = field(default_factory=dict)
    branch: "Node | None" = field(default=None, repr=False)  # where its line last left an earlier one
    moves: int = 0  # before this node
    is_leaf: bool = True

    def text(self, name: str) -> str:
        """A property's first value, on one line."""
        written = self.properties.get(name, [""])[0]
        return " ".join(re.sub(r"\\(?:\n|(.))", r"\1", written).split())

    def line(self) -> "list[Node]":
        """From the root down to here."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


@dataclass(frozen=True, slots=True)
class Tree:
    root: Node
    ends: list[Node]  # of every line, the main one first


def declared_encoding(data: bytes) -> str | None:
    """What CA[] names. A byte-order mark shows that the file has been saved anew since."""
    if data.startswith(codecs.BOM_UTF8) or not (named := CHARSET.search(data)):
        return None
    try:
        name = codecs.lookup(named[1].decode()).name
    except LookupError:
        return None
    return WIDER.get(name, name) if name.startswith(CODECS) else None


def parse(text: str) -> list[Tree]:
    """The games of a collection. Whatever lies round them, such as a mail's heading, is passed over."""
    trees, at = [], 0
    while opening := OPENING.search(text, at):
        _check_no_move(text, at, opening.start())
        nodes, at = _nodes(text, opening.start() + 1)
        trees.append(Tree(nodes[0], [node for node in nodes if node.is_leaf]))
    if trees:
        _check_no_move(text, at, len(text))
    return trees


def _check_no_move(text: str, start: int, end: int) -> None:
    if stray := STRAY_MOVE.search(text, start, end):
        line = text.count("\n", 0, stray.start()) + 1
        raise RecordError(
            _("The move {text} at line {n} is outside the game’s brackets.", text=stray[0], n=line)
        )


def _nodes(text: str, at: int) -> tuple[list[Node], int]:
    nodes = [node := Node(None)]
    forks: list[Node] = []
    name, last = "", "root"
    while token := TOKEN.match(text, at):
        sign, word, value = token.groups()
        if value is not None and not name:
            break
        at = token.end()
        if value is not None:
            if "[" in value and (lost := SWALLOWED.search(value[-MAX_SWALLOWED:])):
                raise RecordError(
                    _(
                        "At line {n} the value of {name} runs on into “{text}”. A bracket is missing, or "
                        "CA[] does not name the file’s true encoding.",
                        n=text.count("\n", 0, at) + 1,
                        name=quoted(name),
                        text=quoted(lost[0], 20),
                    )
                )
            node.properties.setdefault(name, []).append(value)
            continue
        if (sign == ";" and last != "root") or (word and last in ("(", ")")):
            nodes.append(node := _child_of(node))
        elif sign == "(":
            forks.append(node)
            if len(forks) > MAX_NESTING:
                raise RecordError(_("Variations nest deeper than the limit of {n}.", n=MAX_NESTING))
        elif sign == ")":
            if not forks:
                return nodes, at
            node = forks.pop()
        # Before version 4 a name could be spelt out round its capitals: AddBlack is AB.
        name, last = (NOT_CAPITALS.sub("", word) or word.upper()) if word else "", sign
    rest = text[at:].lstrip()
    line = text.count("\n", 0, len(text) - len(rest)) + 1
    if not rest.strip().strip("ABCDEFGHIJKLMNOPQRSTUVWXYZ") or (name and rest[0] == "["):
        raise RecordError(_("The SGF is cut short at line {n}: a bracket never closes.", n=line))
    raise RecordError(_("The SGF cannot be read at line {n}, from “{text}”.", n=line, text=quoted(rest, 20)))


def _child_of(parent: Node) -> Node:
    child = Node(parent, moves=parent.moves + ("B" in parent.properties) + ("W" in parent.properties))
    child.branch = parent.branch if parent.is_leaf else child
    parent.is_leaf = False
    return child
