"""A schoolroom: the players' bench, the secret card, the row on the blackboard, the stock on the desk."""

from collections.abc import Iterator
from functools import cache, partial

from playable.core import PASS, Seat, Side, Text, Who, _, ngettext
from playable.games.eureka import menus
from playable.games.eureka.cards import (
    BULB,
    DUNCE_CAP,
    MORTARBOARD,
    badge,
    card_back,
    note_art,
    scholar,
    sign_art,
    slip,
)
from playable.games.eureka.patterns import CARDS, NOTES
from playable.games.eureka.portraits import GOLD, HEIGHT, INK, PAPER, WIDTH, portrait
from playable.games.eureka.rules import EUREKA, NO, WRITING, YES
from playable.games.eureka.school import CARDS_TO_WIN, MOST_TILES, TRIAL_LENGTH, School, Secret, Sight, Step
from playable.games.eureka.tableau import CHALK, tableau, tile_id
from playable.games.eureka.tiles import COPIES, FACES, KINDS, SIGN_NAMES, TILE_MOVES, is_down, tile_name
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    circle,
    group,
    lettering,
    rect,
    row,
    shape,
    stroke,
)

PALETTE = Palette(table="#5b3a22", ink="#ffe9a8", halo=INK)
# Letters, since colours would be confused with the tiles'.
NAMES = (_("Alpha"), _("Beta"), _("Gamma"), _("Delta"), _("Epsilon"), _("Zeta"), _("Eta"), _("Theta"))
SIDES = [Side(name, badge(seat)) for seat, name in enumerate(NAMES)]
SIZE, SHELF, BOARD_TOP = (360, 470), 92, 119
SITTERS = (
    _("Leonardo has a beard: the triangle."),
    _("Brunel has a hat: the square."),
    _("Marie Curie is plain, with no beard and no hat: the circle."),
    _("Galileo has a beard: the triangle."),
    _("Dante has a hat: the square."),
    _("Einstein is plain, with no beard and no hat: the circle."),
)
SECRET = _("Work it out from the tiles, cry “Eureka!” and pass the test to win it.")
BUTTONS = {EUREKA: _("Eureka!"), YES: _("Yes, it fits"), NO: _("No, it does not"), PASS: _("Give up")}
GUIDANCE = {
    Step.KEEP: _(
        "The others must work out your card’s pattern. If they fail, you win it. More bulbs mean harder."
    ),
    Step.INVENT: _("Your own rule replaces the card’s. If it is too hard and nobody calls, you win nothing."),
    Step.NOTE: _(
        "A tile must obey both the rule and this note. The pupils cannot tell whether you wrote one."
    ),
    Step.OPEN: _("From here on your rule says yes or no for you, so you cannot lie."),
    Step.OFFER: _(
        "A right tile joins the row; a wrong one hangs under the last right one. Find the pattern."
    ),
    Step.TEST: _("Choose tiles that a wrong idea would misjudge. Six right answers win the card."),
    Step.JUDGE: _(
        "Six right answers win the card. One mistake makes you a dunce, and costs a card if you have one."
    ),
}


def picture(view: Sight, look: Look) -> Scene:
    school, secret = view.school, view.secret
    stocked = school.step in (Step.OPEN, Step.OFFER, Step.TEST, Step.JUDGE)
    desk = 352 if school.variant and stocked else 382
    items: Items = [shape("room", _room(desk)), *_bench(school), *_shelf(school, secret)]
    prompt = _prompt(school, look)
    if secret and school.step in WRITING:
        draft = menus.draft_of(secret, school.step, look.chosen)
        items += menus.writing(draft, school.step)
        prompt = menus.writing_prompt(draft, school.step)
    elif secret and school.step is Step.NOTE:
        items += menus.notes()
    elif school.laid or stocked:
        items += tableau(school, BOARD_TOP + 6, desk - 8)
    else:
        items += _legend()
    if secret and school.step is Step.KEEP:
        items += menus.three_cards(secret.drawn, 427)
    else:
        items += _stock(school, desk, stocked)
    scores = [_("{n} of {goal} cards", n=held, goal=CARDS_TO_WIN) for held in school.cards]
    return Scene(
        SIZE,
        PALETTE,
        items,
        prompt,
        GUIDANCE.get(school.step),
        scores,
        BUTTONS | menus.BUTTONS,
        band=(BOARD_TOP - 3, SIZE[1]),
        refusal=partial(_refusal, school, prompt),
    )


def _refusal(school: School, prompt: Text | None, item: Item) -> Text | None:
    if item.pick not in TILE_MOVES:
        return None
    if school.step not in (Step.OPEN, Step.OFFER, Step.TEST) or (
        school.step is Step.OFFER and school.last_call
    ):
        return prompt
    if TILE_MOVES.index(item.pick) not in school.playable():
        return _("All eight of those are on the table.")
    return _("The first tile must obey your rule.") if school.step is Step.OPEN else None


@cache
def _room(desk: int) -> Art:
    depth = desk - 4 - BOARD_TOP
    grain = "".join(
        f"M{n * 53 % 90} {y}h{150 + n * 71 % 120}" for n, y in enumerate(range(desk + 12, 470, 15))
    )
    return (
        rect(360, 52, "#efe0bb", 180, 26)
        + stroke("".join(f"M{x} 0v50" for x in range(12, 360, 24)), "#e5d2a4", 8)
        + rect(360, 15, "#3f2716", 180, 58)
        + rect(350, depth, "#222e3a", 180, BOARD_TOP + depth / 2, rx=4, stroke="#b98a52", stroke_width=4)
        + rect(360, 470 - desk, "#8a5a33", 180, (470 + desk) / 2)
        + stroke(grain, "#7b4e2a", 1.5)
        + rect(20, 4, PAPER, 318, desk - 8, rx=1.5)
    )


def _legend() -> Iterator[Item | Label]:
    """What is chalked on the board while no tile is on it."""
    yield Label((180, 160), _("What is the rule?"), 24, CHALK)
    for kind, at in enumerate(row(len(KINDS), (180, 248), 106)):
        pair = group(portrait(kind, 0.9), -21, 0, -6) + group(portrait(kind + len(KINDS), 0.9), 21, 0, 6)
        yield shape(f"legend-{kind}", pair + group(sign_art(KINDS[kind]), y=54), at)
        yield Label((at[0], 332), SIGN_NAMES[KINDS[kind]], 15, CHALK)


def _role(school: School, seat: Seat) -> tuple[Art, Text]:
    if seat == school.master:
        return MORTARBOARD, _("Master")
    if seat in school.dunces:
        return DUNCE_CAP, _("dunce")
    if seat == school.candidate:
        return group(BULB, y=-15), _("Genius") if school.step is Step.CLOSED else _("candidate")
    return "", _("pupil")


def _standing(school: School, seat: Seat) -> Text:
    return ngettext("{role}, {n} card", "{role}, {n} cards", school.cards[seat], role=_role(school, seat)[1])


def _bench(school: School) -> Iterator[Item]:
    players = len(school.cards)
    for seat, at in enumerate(row(players, (180, 25), min(80, 352 / players))):
        art = scholar(seat, _role(school, seat)[0], school.cards[seat], CARDS_TO_WIN)
        name = _("{who}: {standing}", who=Who(seat), standing=_standing(school, seat))
        yield Item(f"scholar-{seat}", at, art, name, box(40, 48))


def _shelf(school: School, secret: Secret | None) -> Iterator[Item | Label]:
    """The rule and the note, face down for the pupils until the round is over."""
    known = school.shown or (secret if secret and secret.card else None)
    width = 192 if school.variant else 288
    at, aside = (6 + width / 2, SHELF), (249, SHELF)
    if known:
        pattern = CARDS[known.card] if school.step in WRITING else known.rule.pattern
        yield from menus.written(
            "rule", pattern, at, (width, 42), _("The rule: {rule}.", rule=pattern.words())
        )
    else:
        yield Item(
            "rule", at, card_back(width, 42), _("the secret rule"), box(width, 42), kind="card", tip=SECRET
        )
    if known and known.note:
        words = NOTES[known.note].words
        yield Item("note", aside, slip(90, 42) + note_art(known.note, 84), words, box(90, 42))
    elif school.variant:
        folded = slip(90, 42) + stroke("M-44-20L0 4 44-20", "#b9b09a", 1.2) + circle(7, "#a8452f", y=4)
        yield Item("note", aside, folded, _("the Master’s folded sheet"), box(90, 42))
    yield _progress(school)


def _progress(school: School) -> Item:
    if school.candidate is None:
        count, most = min(len(school.laid), MOST_TILES), MOST_TILES
        name, emblem = _("Tiles laid: {n} of {all}.", n=count, all=most), portrait(5, 0.3)
    else:
        count, most = school.answered, TRIAL_LENGTH
        name, emblem = _("Right answers: {n} of {all}.", n=count, all=most), BULB
    art = rect(54, 42, "#3f2716", rx=5) + group(emblem, y=-9) + lettering(f"{count}/{most}", 14, GOLD, y=11)
    return Item("progress", (327, SHELF), art, name, box(54, 42))


def _stock(school: School, desk: int, both_ways: bool) -> Iterator[Item]:
    both_ways = both_ways and school.variant is not None
    stock, scale = school.stock(), 0.84 if both_ways else 1
    area = box(WIDTH * scale + 4, HEIGHT * scale + 4)
    for tile in range(2 * FACES if both_ways else FACES):
        left, down = stock[tile % FACES], is_down(tile)
        x, y = 35 + tile % FACES * 58, desk + (30 + 57 * down if both_ways else 37)
        name = _("{tile}, {n} left", tile=tile_name(tile), n=left)
        under = rect(WIDTH * scale, HEIGHT * scale, "#6e4525", rx=4)
        if not both_ways:
            under += lettering(f"×{left}", 12, PAPER, y=41)
        elif not down:
            under += lettering(left, 11, PAPER, -28, 28)
        tip = SITTERS[tile % FACES]
        yield Item(f"stock-{tile}", (x, y), under, name, area, TILE_MOVES[tile], "cell", tip=tip)
        if left:
            top = f"turned-{tile}" if down else tile_id(tile, COPIES - left)
            yield Item(top, (x, y), portrait(tile, scale), pick=TILE_MOVES[tile], kind="piece")


def _prompt(school: School, look: Look) -> Text | None:
    if look.interrupting is not None:
        return _("Sure of the rule? Cry “Eureka!” to be tested on six tiles.")
    if school.step is Step.JUDGE and school.pending is not None:
        tile, n = tile_name(school.pending), school.answered + 1
        return _("Question {n} of {all}: does {tile} come next?", n=n, all=TRIAL_LENGTH, tile=tile)
    if school.step is Step.TEST and school.candidate is not None:
        return _(
            "Choose tile {n} of {all} to test {who}.",
            n=school.answered + 1,
            all=TRIAL_LENGTH,
            who=Who(school.candidate),
        )
    if school.step is Step.OFFER and school.last_call:
        return _("Last call: cry “Eureka!” or give up.")
    return {
        Step.KEEP: _("You are the Master. Keep one of the three rule cards."),
        Step.NOTE: _("Choose which way up the tiles must lie, or only pretend to."),
        Step.OPEN: _("Open the row with a tile that obeys your rule."),
        Step.OFFER: _("Which portrait comes next? Try one from the desk, or cry “Eureka!”"),
    }.get(school.step)
