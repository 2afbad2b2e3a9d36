"""A kaya board between two piece stands."""

from dataclasses import replace
from functools import cache, partial

from playable.core import Seat, Text, Who, _, ngettext
from playable.games.shogi import pieces
from playable.games.shogi.art import INK, RED, wedge
from playable.games.shogi.pieces import (
    GOTE,
    IN_HAND,
    KIND,
    LETTERED,
    LETTERS,
    NAMES,
    PROMOTED,
    SQUARE,
    SQUARE_NAMES,
    Piece,
    Square,
    hand,
    king_of,
    owner,
)
from playable.games.shogi.rules import PROMOTE, STAY, Shogi
from playable.games.shogi.rulings import points
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    cell,
    circle,
    group,
    lettering,
    rect,
    shape,
    stroke,
)

WESTERN = "western"
PALETTE = Palette(table="#39452f", ink=INK, halo="#fff8e6")
KAYA, STAND, PALE = "#e2b765", "#c2904f", "#fff8e6"
WIDE, HIGH = 37, 39  # a square is a little taller than it is wide
LEFT, TOP = 9, 65
SIZE, BAND = (360, 474), (50, 423)
STAND_HEIGHTS = (448, 26)  # the near one, then the far one
SQUARE_AREA = (WIDE - 2, HIGH - 2, 3)

LIKE_GOLD = _("One step, any way but diagonally back.")
TIPS: dict[Piece, Text] = {
    pieces.PAWN: _("One step straight ahead, to move or to capture."),
    pieces.LANCE: _("Any distance straight ahead."),
    pieces.KNIGHT: _("Leaps two squares ahead and one aside."),
    pieces.SILVER: _("One step diagonally, or straight ahead."),
    pieces.BISHOP: _("Any distance diagonally."),
    pieces.ROOK: _("Any distance along a rank or a file."),
    pieces.KING: _("One step, any way."),
    pieces.HORSE: _("Any distance diagonally, or one step any way."),
    pieces.DRAGON: _("Any distance along a rank or a file, or one step any way."),
    **dict.fromkeys((pieces.GOLD, *range(pieces.TOKIN, pieces.HORSE)), LIKE_GOLD),
}


def picture(view: Shogi, look: Look) -> Scene:
    near, western = look.seat or 0, WESTERN in look.switches
    items: Items = [shape("board", _board(near)), *_cells(near)]
    if view.in_check:
        king = king_of(view.board, view.mover)
        glow = rect(WIDE, HIGH, "#e0301e", stroke=RED, stroke_width=2)
        items.append(Item("check", _at(king, near), glow, _("in check"), pick=SQUARE_NAMES[king]))
    items += [_piece(piece, square, near, western) for square, piece in enumerate(view.board[:81]) if piece]
    for seat in (0, 1):
        items += _stand(view, seat, near, western)
    if view.in_check:
        badge = circle(6.5, RED, stroke=PALE, stroke_width=1.2) + lettering("!", 11, PALE)
        items.append(shape("check-sign", group(badge, 12, -13), _at(king_of(view.board, view.mover), near)))
    if len(look.chosen) == 2:
        items = _with_promotion(items, view, look, near, western)
    prompt, guidance = _words(view, look)
    scores = [_holding(view, seat) for seat in (0, 1)]
    switches = {WESTERN: _("Western symbols")}
    return Scene(
        SIZE,
        PALETTE,
        items,
        prompt,
        guidance,
        scores,
        switches=switches,
        band=BAND,
        refusal=partial(_refusal, view, look),
    )


def _refusal(view: Shogi, look: Look, item: Item) -> Text | None:
    if item.pick is None:
        return None
    if len(look.chosen) == 2:
        return _("First choose whether to promote, or press Cancel.")
    piece = view.board[SQUARE[item.pick]] if item.pick in SQUARE else None
    if piece is None or (piece and owner(piece) == view.mover):
        return (
            _("That piece cannot answer the check.") if view.in_check else _("That piece has no legal move.")
        )
    if not look.chosen:
        return _("That piece is your opponent’s: yours point the other way.") if piece else None
    start = look.chosen[0]
    forced = start in SQUARE and pieces.is_dead(view.board[SQUARE[start]], SQUARE[item.pick])
    return view.objection(start + item.pick + "+" * forced)


def _at(square: Square, near: Seat) -> Point:
    rank, column = divmod(80 - square if near else square, 9)
    return LEFT + (column + 0.5) * WIDE, TOP + (rank + 0.5) * HIGH


@cache
def _board(near: Seat) -> Art:
    width, height = 9 * WIDE, 9 * HIGH
    art = rect(354, height + 20, KAYA, 180, TOP + height / 2 - 4, rx=3)
    grain = "".join(f"M{8 + n * 13.3 + n * n % 7:.0f} {TOP - 13}v{height + 18}" for n in range(26))
    art += stroke(grain, "#c8953f", 1.2, opacity=0.25)
    lines = "".join(f"M{LEFT + n * WIDE} {TOP}v{height}M{LEFT} {TOP + n * HIGH}h{width}" for n in range(10))
    stars = "".join(f"M{LEFT + x * WIDE} {TOP + y * HIGH}h0" for x in (3, 6) for y in (3, 6))
    art += stroke(lines, "#3b2a14", 0.9) + stroke(stars, "#3b2a14", 5)
    for n in range(9):
        (x, y), name = _at(10 * n, near), SQUARE_NAMES[10 * n]
        art += lettering(name[0], 10.5, "#3b2a14", x, TOP - 7) + lettering(name[1], 10.5, "#3b2a14", 349.5, y)
    return art + "".join(rect(354, 44, STAND, 180, y, rx=3) for y in STAND_HEIGHTS)


@cache
def _cells(near: Seat) -> list[Item]:
    squares = reversed(pieces.SQUARES) if near else pieces.SQUARES
    return [cell(SQUARE_NAMES[square], _at(square, near), SQUARE_AREA) for square in squares]


@cache
def _piece(piece: Piece, square: Square, near: Seat, western: bool) -> Item:
    kind, seat, place = piece & KIND, owner(piece), SQUARE_NAMES[square]
    name = _("{piece} of {who}", piece=NAMES[kind], who=Who(seat))
    like = _like(piece)
    art, tip = wedge(piece, western, seat != near), _tip(kind)
    return Item(
        f"{like}-{place}", _at(square, near), art, name, None, place, "piece", like, str(piece), tip=tip
    )


def _like(piece: Piece) -> str:
    return f"{LETTERS[pieces.unpromoted(piece)]}{owner(piece)}"


def _tip(kind: Piece) -> Text:
    return _("How the {piece} moves: {moves}", piece=NAMES[kind], moves=TIPS[kind])


def _stand(view: Shogi, seat: Seat, near: Seat, western: bool) -> Items:
    far = seat != near
    y, held = STAND_HEIGHTS[far], hand(view.board, seat)
    # As a text, the name is left out of a picture that serves every language.
    items: Items = [Label((324 if far else 36, y), _("{who}", who=Who(seat)), 14, INK)]
    for kind, count in held.items():
        x = 90 + 40 * IN_HAND.index(kind)
        at, like = (360 - x if far else x, y), _like(kind + GOTE * seat)
        art = wedge(kind + GOTE * seat, western, far)
        name = _("{piece} in the hand of {who}: {n}", piece=NAMES[kind], who=Who(seat), n=count)
        pick = f"{LETTERS[kind]}*" if seat == view.mover else None
        # A second wedge lies under the first, to slide from or to when the count changes.
        items += [Item(f"{like}-hand-{count}", at, art, kind="piece", like=like)]
        items += [
            Item(f"hand-{like}", at, art * (count > 1), name, (38, 42, 4), pick, "piece", tip=_tip(kind))
        ]
        if count > 1:
            tally = circle(7.5, INK, stroke=PALE, stroke_width=1) + lettering(count, 11, PALE)
            items.append(shape(f"count-{like}", tally, (at[0] + 12, y + 12)))
    return items


def _with_promotion(table: Items, view: Shogi, look: Look, near: Seat, western: bool) -> Items:
    """Both faces of the piece, beside the square that it goes to."""
    piece = view.board[SQUARE[look.chosen[0]]]
    x, y = _at(SQUARE[look.chosen[1]], near)
    x, y = min(max(x, 84), 276), y + (64 if y < SIZE[1] / 2 else -64)
    card = rect(156, 82, "#000", 2, 3, rx=8, opacity=0.35) + rect(156, 82, PALE, rx=8, stroke=INK)
    # A square with no area takes no mark, which would be drawn over the card.
    items = [
        replace(item, area=None)
        if isinstance(item, Item) and abs(item.at[0] - x) < 92 and abs(item.at[1] - y) < 56
        else item
        for item in table
    ]
    items.append(shape("choice", card, (x, y)))
    for pick, face, words, shift in (
        (PROMOTE, piece + PROMOTED, _("Promote"), -38),
        (STAY, piece, _("Stay"), 38),
    ):
        art = group(wedge(face, western, view.mover != near), y=-9, scale=1.3)
        name = _("{choice}: {piece}", choice=words, piece=NAMES[face & KIND])
        items.append(Item(pick, (x + shift, y), art, name, (72, 74, 6), pick, tip=_tip(face & KIND)))
        items.append(Label((x + shift, y + 26), words, 13))
    return items


def _holding(view: Shogi, seat: Seat) -> Text:
    held = sum(hand(view.board, seat).values())
    if any(king_of(view.board, side) in pieces.CAMPS[side] for side in (0, 1)):
        return _("{held} in hand; impasse: {n}", held=held, n=points(view.board, seat))
    return ngettext("{n} piece in hand", "{n} pieces in hand", held)


def _words(view: Shogi, look: Look) -> tuple[Text, Text | None]:
    if len(look.chosen) == 2:
        kind = (view.board[SQUARE[look.chosen[0]]] & KIND) + PROMOTED
        guidance = _(
            "In the three far ranks a piece may turn over, and keeps its new move until it is captured."
        )
        return _("Promote it? Its new move: {moves}", moves=TIPS[kind]), guidance
    if look.chosen and look.chosen[0].endswith("*"):
        kind = LETTERED[look.chosen[0][0]]
        pawns = _("A pawn may not join another of yours on its file, nor give mate as it is dropped.")
        return _("Choose an empty square for it ({piece}).", piece=NAMES[kind]), (
            pawns if kind == pieces.PAWN else None
        )
    if look.chosen:
        kind = view.board[SQUARE[look.chosen[0]]] & KIND
        return _("Choose where it goes ({piece}).", piece=NAMES[kind]), TIPS[kind]
    if view.in_check:
        return _("Check! Move the king, take the attacker, or block it."), None
    if hand(view.board, view.mover):
        guidance = _("What you capture is yours: in place of a move, drop it on an empty square.")
        return _("Move a piece, or drop one."), guidance
    guidance = _(
        "Checkmate the king. Your pieces point away from you. Menu has “Western symbols” to show their moves."
    )
    return _("Choose a piece."), guidance
