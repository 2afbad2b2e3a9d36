"""Small files of each kind that players have, and what each must give in the command and in the page."""

from typing import NamedTuple

WON, LOST, DRAWN = [1, 0], [0, 1], [0.5, 0.5]


class Opens(NamedTuple):
    game: str
    data: bytes | str
    moves: int
    result: list | None = None


class Refused(NamedTuple):
    game: str
    data: bytes | str
    cause: str


def as_bytes(case):
    return case.data.encode() if isinstance(case.data, str) else case.data


KO = "AB[bb][ac][bd]AW[cb][bc][dc][cd]"
KIF = "手合割：平手\n手数----指手--\n1 ５六歩(57)\n2 ５四歩(53)\n"
SHUFFLE = "▲５八飛 △５二飛 ▲２八飛 △８二飛 "
CANNONS = "1. 炮八平五 马２进３\n2. 马八进七 车１平２\n"
FULL_WIDTH = "1. Ｃ８＝５ Ｈ２＋３ 2. Ｈ８＋７ Ｒ１＝２ 3. Ｒ９＝８ Ｈ８＋７"
TSUME = "P-51OU\nP+53FU00KI\nP-00AL\n+\n+0052KI\n%TSUMI\n"
BARE_RANK = " * " * 9

OPENS = {
    "sgf-shift-jis-backslash": Opens("go", "(;SZ[9]C[黒番の予想図と発表];B[dd];W[ff])".encode("cp932"), 2),
    "sgf-shift-jis-bracket": Opens("go", "(;SZ[9];B[dd]C[これを評価する];W[ff])".encode("cp932"), 2),
    "sgf-big5-backslash": Opens("go", "(;SZ[9];B[dd]C[也許];W[ff];B[df])".encode("big5"), 3),
    "sgf-lone-backslash": Opens("go", r"(;SZ[9];B[dd]C[:-\];W[ff]C[\])", 2),
    "sgf-move-quoted-in-a-comment": Opens("go", r"(;SZ[9];B[dd]C[[4k\];W[ee\] was better];W[ff])", 2),
    "sgf-resign-as-a-move": Opens("gomoku", "(;GM[4];B[hh];W[resign])", 1, WON),
    "sgf-foul": Opens("go", f"(;SZ[5]RE[B+Forfeit]{KO};B[cc];W[bc])", 1, WON),
    "sgf-komi-in-words": Opens("go", "(;SZ[9]KM[none];B[dd])", 1),
    "sgf-time": Opens("go", "(;SZ[9]RE[W+Time];B[dd];W[ff])", 2, LOST),
    "sgf-draw": Opens("gomoku", "(;GM[4]RE[Draw];B[hh];W[hi])", 2, DRAWN),
    "sgf-jigo": Opens("go", "(;SZ[9]RE[0];B[dd];W[ff])", 2, DRAWN),
    "kif-time-of-a-player": Opens("shogi", "下手持ち時間：10分\n" + KIF, 2),
    "kif-unknown-ending": Opens("shogi", KIF + "3 指しかけ ( 0:01/00:00:02)\n", 2),
    "kif-unnumbered-move": Opens("shogi", KIF + "４八銀(39) ( 0:01/00:00:02)\n", 3),
    "kif-note-among-moves": Opens("shogi", KIF + "休憩：12時\n3 ４八銀(39)\n", 3),
    "kif-opening-named-by-moves": Opens("shogi", "戦型：▲５六歩△５四歩\n" + KIF, 2),
    "ki2-triangles": Opens("shogi", "▼５六歩 ▽５四歩 ▼４八銀".encode("cp932"), 3),
    "ki2-shift-jis": Opens("shogi", "▲５六歩△５四歩▲４八銀△６二銀\r\n".encode("cp932"), 4),
    "ki2-one-long-line": Opens("shogi", SHUFFLE * 20 + "▲５六歩", 81),
    "usi-time": Opens("shogi", "position startpos moves 5g5f timeout", 1, WON),
    "usi-draw": Opens("shogi", "position startpos moves 5g5f 5c5d draw (agreed)", 2, DRAWN),
    "usi-break": Opens("shogi", "position startpos moves 5g5f break", 1),
    "csa": Opens("shogi", "'a note\nN+甲\nPI\n+\n+5756FU,T1,-5354FU\n%TIME_UP".encode("cp932"), 2, LOST),
    "csa-promotion-and-drop": Opens("shogi", "+7776FU\n-3334FU\n+8822UM\n-8222HI\n+0065KA\n", 5),
    "csa-handicap": Opens("shogi", "V2\nPI82HI22KA\n-\n-7182GI\n%TORYO\n", 1, LOST),
    "csa-problem": Opens("shogi", TSUME, 1, WON),
    "csa-diagram": Opens(
        "shogi",
        "P1 *  *  *  * -OU *  *  *  *\n" + "".join(f"P{n}{BARE_RANK}\n" for n in range(2, 10)) + TSUME[7:],
        1,
        WON,
    ),
    "csa-foul": Opens("shogi", "PI\n+\n+5756FU\n-5355FU\n%ILLEGAL_MOVE\n", 1, WON),
    "xiangqi-told-by-rank": Opens(
        "xiangqi",
        '[Variant "xiangqi"]\n1. Ch5 Hg8 2. Cbh3 Hc8 3. C3h4',
        5,
    ),
    "xiangqi-credit": Opens("xiangqi", f"开局: 中炮进七兵\n{CANNONS}来自 www.example.org".encode("gbk"), 4),
    "xiangqi-full-width": Opens("xiangqi", '[Red "A"]\n' + FULL_WIDTH, 6),
    "xiangqi-big5": Opens("xiangqi", "1. 炮八平五 馬２進３\n2. 馬八進七 車１平２\n".encode("big5"), 4),
    "xiangqi-result-in-words": Opens("xiangqi", CANNONS + "红方认输", 4, LOST),
    "xiangqi-result-in-the-heading": Opens("xiangqi", "结果: 和棋\n" + CANNONS, 4, DRAWN),
    "xiangqi-draw": Opens("xiangqi", '[Red "A"]\n1. C8=5 H2+3 1/2-1/2', 2, DRAWN),
    "xiangqi-semicolons": Opens("xiangqi", "C8=5; H2+3; H8+7", 3),
    "xiangqi-soldier-with-a-dot": Opens("xiangqi", "5k3/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w\n1. 17.8", 1),
    "othello-two-to-a-line": Opens("othello", "f5 f6\ne6 f4\n", 4),
}
OTHELLO_BINARY = (
    bytes([20, 24, 6, 9, 1, 0, 0, 0, 0, 0, 0xE8, 7, 8, 0, 22, 0]) + bytes(8) + b"\x38" + bytes(59)
)
REFUSED = {
    "gib": Refused("go", "\\HS\r\n\\[GAMETAG=S1\\]\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 3 3\r\n\\GE", "format GIB"),
    "ngf": Refused("go", "Club\r\n19\r\nA\r\nB\r\n1\r\nPMABBEEEE\r\n", "format NGF"),
    "jkf": Refused("shogi", '{"header": {"先手": "A"},\n "moves": [{}]}', "format JKF"),
    "dhtmlxq": Refused("xiangqi", "[DhtmlXQ][DhtmlXQ_movelist]1747[/DhtmlXQ_movelist]", "format DhtmlXQ"),
    "xqf": Refused("xiangqi", b"XQ\x12" + bytes(1100), "format XQF"),
    "ggf": Refused("othello", "(;GM[Othello]TY[8]B[d3];)", "format GGF"),
    "wthor": Refused("othello", OTHELLO_BINARY, "format WTHOR"),
    "not-text": Refused("go", bytes(range(255, 0, -1)), "encoding"),
    "sgf-of-hex": Refused("go", "(;GM[11];B[aa])", "GM[11]"),
    "sgf-value-left-open": Refused("go", "(;SZ[9];B[dd]C[good;W[ff];B[df])", "runs on into “;W[ff”"),
    "sgf-wrong-charset": Refused("go", "(;CA[GBK]SZ[9];B[dd]C[好];W[ff])", "runs on into"),
    "sgf-bracket-too-many": Refused("go", "(;SZ[9];B[dd]);W[ff])", "W[ff] at line 1"),
    "sgf-move-after-resigning": Refused("go", "(;SZ[9];B[resign];W[ff])", "after a resignation"),
    "sgf-foul-by-the-winner": Refused("go", f"(;SZ[5]RE[W+F]{KO};B[cc];W[bc])", "Move 2"),
    "kif-move-in-prose": Refused("shogi", KIF + "次に ▲４八銀\n", "Move 3"),
    "kif-moves-as-a-header": Refused("shogi", "手合割：平手\n手順：▲５六歩 △５四歩\n", "Move 1"),
    "kif-garbled-move": Refused("shogi", KIF + "3 ？？？(39)\n", "Move 3"),
    "usi-labelled-moves": Refused("shogi", "Opening: 5g5f 5c5d\n2g2f 8c8d", "Line 1"),
    "usi-move-after-the-end": Refused("shogi", "position startpos moves 5g5f resign 5c5d", "Move 2"),
    "csa-slip": Refused("shogi", "PI\n+\n+5756FU\n-5354F\n", "Line 4"),
    "csa-out-of-turn": Refused(
        "shogi", "PI\n+\n+5756FU\n+5354FU\n", "Move 2: “+5354FU” is played out of turn"
    ),
    "csa-wrong-piece": Refused("shogi", "PI\n+\n+5756KI\n", "not the one named"),
    "pgn-comment-left-open": Refused(
        "xiangqi", "1. C8=5 {sharp 1... H2+3 2. H8+7 {usual} R1=2", "never closes"
    ),
    "pgn-tag-left-open": Refused("xiangqi", '[Red "A"]\n[Black "B"\n1. C8=5', "Move 1"),
    "xiangqi-last-move-cut": Refused("xiangqi", "炮八平五\n马２进３\n马八进\n", "Move 3"),
    "xiangqi-prose-among-moves": Refused("xiangqi", "C8=5\nH2+3\nhello\nH8+7", "Move 3"),
    "wxf-move-after-the-end": Refused("xiangqi", "FORMAT WXF\nSTART{\n1. C8.5\n}END\nh2+9\n", "Move 2"),
    "othello-labelled-moves": Refused("othello", "Start: f5 d6\nd3 c3", "Line 1"),
    "othello-square-with-a-space": Refused("othello", "f5d6\nc 3", "Line 2"),
}
