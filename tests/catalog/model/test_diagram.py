import random
import re
from xml.etree import ElementTree

import pytest

from catalog.model import LANGUAGES
from catalog.model.diagram import Diagram, DiagramError
from catalog.model.diagram.pieces import ACCENT
from playable.families.goban_art import SLATE

PLAIN = "board: points\narrows: a1-b2\n. . .\n. x .\no . ."
SVG = "{http://www.w3.org/2000/svg}"


def said(source, language="en"):
    return ElementTree.fromstring(Diagram.written(source).svg(language)).get("aria-label")


def test_a_diagram_says_its_board_pieces_and_marks():
    assert said(PLAIN + "\nmarks: c3, c1=x, b3=A\nhighlight: a2") == (
        "Board of points, 3 by 3. White stone at a1. Black stone at b2. Mark “A”: b3. Cross at c1. "
        "Circle at c3. Highlighted: a2. Arrow from a1 to b2."
    )


@pytest.mark.parametrize(
    "typed",
    [
        "Board : Points\r\nArrows: A1 – B2\r\n…\r\n.X.\r\nO..\r\n",
        "\ufefftavoliere: punti\nfrecce: a1→b2\n\n·\u00a0·\u00a0·\n·\t●\t·\n○ · ·",
        '  ...\n  .⚫\ufe0f.\n  0..\n  board: "points"\n  arrows: [a1 -> b2]',
        "board: points\narrows: a1-b2\n- - -\n– x –\no _ _",
        "board: points\narrows: a1-b2\n., ., .\n.;x;.\no,.,.",
        "board: points\narrows: a1-b2\n  +-------+\n3 | . . . |\n2 | . x , |\n1 | o . . |\n    a b c",
    ],
)
def test_it_reads_the_same_however_it_was_typed(typed):
    assert Diagram.written(typed).svg("en") == Diagram.written(PLAIN).svg("en")


@pytest.mark.parametrize(
    "typed",
    ["k2/1n1/R1Q w - - 0 1", "k . .\n. n .\nR . Q", "r . .\n. c .\nT . D", "♚..\n.♞.\n♖.♕"],
)
def test_chessmen_come_in_fen_in_either_language_or_as_figures(typed):
    assert said(typed, "it") == (
        "Scacchiera, 3 per 3. Donna bianca in c1. Torre bianca in a1. Re nero in a3. Cavallo nero in b2."
    )


def test_a_lone_r_follows_the_language_of_the_keys():
    assert "White rook" in said("board: chequers\nR p")
    assert "White king" in said("tavoliere: scacchiera\nR p")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("board: chequers\nR R q q B B", "2 torri bianche: a1, b1. 2 alfieri bianchi: e1, f1. 2 donne nere"),
        ("board: dama\n(oo) x x x", "Dama bianca in a1. 3 pedine nere: da b1 a d1."),
        ("(xxo) @", "Pila (dal basso: nera, nera, bianca) in a1. Pedina rossa in b1."),
        ("board: go\n12 1 o3", "1, pietra nera in b1; 3, pietra bianca in c1; 12, pietra bianca in a1."),
        ("board: go\n........x", "Pietra nera in j1."),
        ("  x\n. . .\n  o", "5 caselle su 3 righe. Pedina bianca in b1. Pedina nera in b3."),
        ("#x#\n...\n#o#", "5 caselle su 3 righe. Pedina bianca in b1. Pedina nera in b3."),
        ("board: hex\nx..\n...\n..o", "3 per 3. Pietra bianca in c1. Pietra nera in a3."),
        ("board: hex\n  x . .\n . . .\n. . o", "3 per 3. Pietra bianca in c1. Pietra nera in a3."),
        ("board: hexagons\n.x\n...\no.", "7 caselle su 3 righe. Pedina bianca in a1. Pedina nera in c3."),
        ("descrizione: Il Nero vince.\nx", "Il Nero vince."),
    ],
)
def test_pieces_are_told_by_kind_and_cell(source, words):
    assert words in said(source, "it")


def test_a_full_goban_is_told_briefly_and_fills_the_column():
    full = "board: go\n" + "\n".join(("xo" * 10)[row % 2 :][:19] for row in range(19))
    assert said(full) == "Go board, 19 by 19. 180 white stones. 181 black stones."
    assert Diagram.written(PLAIN).width < 250 < 600 < Diagram.written(full).width


def test_a_piece_is_drawn_over_its_letter_and_beside_its_number():
    svg = Diagram.written("...\n..x\n...\n...").svg("en")
    x, y = map(float, re.search(rf'translate\((\S+) (\S+)\)"><g[^>]*><circle[^>]*{SLATE}', svg).groups())
    texts = {text.text: text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")}
    assert float(texts["c"].get("x")) == x
    assert float(texts["3"].get("y")) == pytest.approx(y, abs=5)


@pytest.mark.parametrize(("board", "lines"), [("points", 12), ("alquerque", 16), ("lines", 0)])
def test_points_are_joined_as_the_board_asks(board, lines):
    assert Diagram.written(f"board: {board}\n...\n...\n...").svg("en").count("L") == lines


def test_coordinates_and_arrows_are_drawn_only_when_wanted():
    assert ACCENT in Diagram.written(PLAIN).svg("en")
    assert not re.search(f"<text|{ACCENT}", Diagram.written("coordinate: no\nx o").svg("en"))


def test_peoples_text_stays_text():
    words = '<b a="1">&amp; {{ x }} … 1º 👩\u200d🔬'
    diagram = Diagram.written(f"caption: {words}\nalt: {words}\nmarks: a1=<&\n. x")
    svg = ElementTree.fromstring(diagram.svg("en"))
    assert diagram.caption == svg.get("aria-label") == words
    assert "<&" in [text.text for text in svg.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("source", "line", "cause", "suggestion"),
    [
        ("caption: Empty", 1, "no rows", ". x o"),
        ("x\ncaptoin: A", 2, "“captoin”", "“caption”"),
        ("board: hexagon\nx", 1, "“hexagon”", "“hexagons”"),
        ("board: go\nx\ntavoliere: go", 3, "twice", "Keep one"),
        ("...\n..\n...", 2, "has 2 cells", "#"),
        ("...\n\n....\n...", 3, "has 4 cells", "#"),
        (".....\n...\n.....", 2, "has 3 cells", "#"),
        ("board: hexagons\n..\n....", 3, "has 4 cells", "one cell longer"),
        ("x\t\to\no\t\tx", 1, "blank", "“.”"),
        (". x\n- o", 2, "dots and dashes", "#"),
        (". x\n. &", 2, "“&”", "“x”"),
        ("board: chess\nK T", 2, "“T”", "marks: a1=T"),
        ("(xq)", 1, "not a stack", "(xxo)"),
        (f"({'x' * 13})", 1, "13 pieces", "x13"),
        ("..\n..\narrows: a1-c2", 3, "no cell “c2”", "to b2"),
        ("..\narrows: a1-a1", 2, "one cell to another", "a1-b2"),
        ("..\nmarks: a1=long", 2, "not a mark", "three"),
        ("." * 26, 1, "26 cells", "at most 25"),
        (".\n" * 26, 26, "26 rows", "at most 25"),
    ],
)
def test_a_fault_names_its_line_its_cause_and_a_way_out(source, line, cause, suggestion):
    with pytest.raises(DiagramError) as caught:
        Diagram.written(source)
    assert caught.value.line == line
    assert cause in caught.value.cause
    assert suggestion in caught.value.suggestion


def test_any_text_gives_a_self_contained_drawing_or_a_fault():
    luck, drawn, faults = random.Random(0), 0, []
    boards = ["squares", "dama", "go", "alquerque", "lines", "hex", "hexagons", "triangles"]
    signs = [*"....xo#*1Kr@♞", "(xo)", "x12"]
    noise = [*'\n\t :-=/|()#<&"0²٣…ß\0\ud800\uffff\u2028', "a b c\n", "9" * 30, "alt:", "a1", "marks: b1="]
    for _ in range(1500):
        width = luck.randint(1, 4)
        text = "\n".join(
            [
                f"board: {luck.choice(boards)}",
                *(" ".join(luck.choices(signs, k=width)) for _ in range(luck.randint(1, 4))),
                luck.choice(["", "arrows: a1-b2", "lines: a1-a2", "marks: a1", "highlight: a1"]),
            ]
        )
        for _ in range(luck.randint(0, 3)):
            at = luck.randint(0, len(text))
            text = text[:at] + luck.choice(noise) + text[at + luck.randint(0, 2) :]
        try:
            svg = Diagram.written(text).svg(luck.choice(LANGUAGES))
        except DiagramError as error:
            faults.append((error.line, text))
            continue
        drawn += 1
        assert "\n" not in svg
        assert not any(
            {"id", "class", "style"} & set(part.attrib) for part in ElementTree.fromstring(svg).iter()
        )
    assert drawn > 200
    assert all(1 <= line <= text.count("\n") + 1 for line, text in faults)
