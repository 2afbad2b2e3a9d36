"""A chapel under a rose window. Beside the board, four panes show each fool's round of moves."""

from dataclasses import replace
from functools import cache

from playable.core import Seat, Who, _
from playable.families.chess.figures import Livery, figure, silhouette
from playable.families.chess.picture import ChessSet, advice, hands, refusal
from playable.games.dueling_archbishops.rules import BOARD, DuelingArchbishops, Fool
from playable.scene import Art, Item, Look, Palette, Scene, box, circle, group, path, rect, shape, stroke

SIZE, CENTRE, STEP = (360, 440), (180, 260), 104
PALETTE = Palette(table="#3b1733", ink="#24121f", halo="#fff6e2")
STONE, LEAD, GOLD, RUBY, AZURE = "#6b3659", "#24121f", "#f0bf4c", "#c8414b", "#3f86b0"
LIVERIES = (Livery("#fffaf0", LEAD, "#7a3a5e", GOLD), Livery("#2b2140", "#110b1c", "#efe3cf", "#58b0b8"))
AISLES = (328, 32)  # the near side's, then the far side's
LANCET = "M-21 25V-8Q-21-22 0-29Q21-22 21-8V25Z"

PETAL = path("M0-9Q-13-23 0-36Q13-23 0-9Z", "inherit")
ROSE = group(
    circle(39, AZURE)
    + "".join(group(PETAL, turn=45 * n, fill=(GOLD, RUBY)[n % 2]) for n in range(8))
    + circle(9, "#fff6e2"),
    stroke=LEAD,
    stroke_width=2.2,
)
TREFOIL = "".join(group(circle(6.5, GOLD, y=-6.5), turn=120 * n) for n in range(3))
CHAPEL = (
    path("M59 435V104Q62 30 180 4Q298 30 301 104V435Z", STONE, stroke=GOLD, stroke_width=2)
    + group(ROSE, 180, 56)
    + "".join(group(TREFOIL, x, 78) for x in (108, 252))
    + rect(2 * STEP + 3, 3 * STEP + 3, LEAD, *CENTRE)
)
NICHE = path("M-27 30V-12Q-27-30 0-38Q27-30 27-12V30Z", "#a87c98", stroke=GOLD, stroke_width=1.5)


def tile(marble: str, inlay: str) -> Art:
    return rect(STEP - 2, STEP - 2, marble) + stroke("M0-46L46 0 0 46-46 0Z", inlay, 2)


SET = ChessSet(
    BOARD,
    CENTRE,
    STEP,
    squares=(tile("#c08ba3", "#b17892"), tile("#f3e6d0", "#e4d2b3")),
    lettering="#fbeed6",
    liveries=LIVERIES,
    hands=([(AISLES[0], 400)], [(AISLES[1], 134)]),
)
AIM = _("Checkmate the archbishop. The fool’s badge shows how it moves next: it changes each time it moves.")


def picture(view: DuelingArchbishops, look: Look) -> Scene:
    niches = "".join(group(NICHE, *hand[0]) for hand in SET.hands)
    items = [shape("chapel", CHAPEL + niches), *SET.floor(view, look)]
    for seat in (0, 1):
        archbishop, fool = view.men(seat)
        now = view.cycle[view.stage(seat)]
        name = _("fool, next moving as {guise}", guise=now.guise)
        items += [
            _round(view, seat, far=seat != (look.seat or 0)),
            SET.man(view, archbishop, look),
            replace(SET.man(view, fool, look, _badge(now.role, seat), name), face=now.role),
        ]
    return Scene(
        SIZE, PALETTE, items, *advice(view, look, AIM), scores=hands(view), refusal=refusal(view, look)
    )


@cache
def _badge(role: str, seat: Seat) -> Art:
    livery = LIVERIES[seat]
    medal = circle(19, livery.body, stroke=livery.trim, stroke_width=3) + circle(
        21, stroke=LEAD, stroke_width=1.2
    )
    return group(medal + group(silhouette(role, livery.carving), y=0.5, scale=0.33), 26, 24)


def _round(view: DuelingArchbishops, seat: Seat, far: bool) -> Item:
    stage = view.stage(seat)
    coming = tuple(fool.guise for fool in view.cycle[stage:] + view.cycle[:stage])
    name = _("{who}’s fool will move, in turn, as {guises}", who=Who(seat), guises=coming)
    return Item(
        f"round{seat}",
        (AISLES[far], 300 if far else 230),
        _panes(view.cycle, stage, seat),
        name,
        box(46, 240),
    )


@cache
def _panes(cycle: tuple[Fool, ...], stage: int, seat: Seat) -> Art:
    """The pane of the next move is lit."""
    art = ""
    for n, fool in enumerate(cycle):
        if n == stage:
            glass = path(LANCET, "#ffe08a" if seat else AZURE, stroke="#fff6e2", stroke_width=3)
            pane = glass + group(figure(fool.role, LIVERIES[seat]), y=1, scale=0.48)
        else:
            pane = path(LANCET, STONE) + group(silhouette(fool.role, "#c9a3bb"), y=2, scale=0.4)
        onward = stroke("M-4 29l4 3 4-3", GOLD, 1.6) if n < len(cycle) - 1 else ""
        art += group(pane + onward, y=64 * n - 92)
    return art
