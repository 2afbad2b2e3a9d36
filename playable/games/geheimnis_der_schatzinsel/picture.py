"""The book's island: hexagons that start face down, sacks of gold, and eyes in the bushes."""

from functools import partial

from playable.core import Setup, Side, Text, _, ngettext
from playable.families.island import art
from playable.families.island.forest import NOWHERE
from playable.families.island.picture import BAND, PALETTE, SIZE, Box, Chart, buttons, heap
from playable.families.island.refusals import refusal
from playable.families.island.rules import Phase
from playable.families.island.speech import guidance
from playable.games.geheimnis_der_schatzinsel.rules import ISLANDERS, NEXT, ROLES, Secret
from playable.scene import Item, Label, Look, Scene, box, circle, group, lettering, rect, shape
from playable.scene.sides import BLACK, GREEN, RED
from playable.scene.words import say_holding

EDITION = Box(False, art.SACK, _("sacks"), _("face down"))
ROLE_NAMES = (_("English"), _("Pirates"), _("Islanders"))
BADGES = [*(group(man, y=-2, scale=1.5) for man in art.MEN), art.BUSH]
# In a match the colours change hands, so the seats have names out of Stevenson.
MATCH = {"J": _("Jim"), "B": _("Ben"), "T": _("Tom")}
HOARD = (180, 417)
ENDING = _("Play stops at 13; the islanders add all gold in camp.")


def sides(setup: Setup) -> list[Side]:
    if setup.variant is None:
        return [Side(name, badge) for name, badge in zip((RED, BLACK, GREEN), BADGES, strict=True)]
    coin = circle(17, art.GOLD, stroke=art.INK, stroke_width=1.5)
    return [Side(name, coin + lettering(letter, 20, art.INK)) for letter, name in MATCH.items()]


def picture(view: Secret, look: Look) -> Scene:
    items = [*Chart(view, look, EDITION, view.prisoner).items(), *_hoard(view)]
    if view.games > 1:
        items.append(shape("banner", rect(86, 14, art.PAPER, rx=3, stroke=art.WOOD), (180, 61)))
        items.append(
            Label((180, 61), _("Game {n} of {games}", n=view.game + 1, games=view.games), 10, art.INK)
        )
    if view.phase is not Phase.HOLD:
        items.append(Label((180, art.HEIGHT - 7), ENDING, 11.5, art.PAPER))
    scores = [_score(view, seat) for seat in ROLES]
    answers = buttons(view) | {NEXT: _("Start the next game")}
    prompt, tip = _guidance(view, look)
    refused = partial(refusal, view, look, prompt)
    return Scene(SIZE, PALETTE, items, prompt, tip, scores, answers, band=BAND, refusal=refused)


def _hoard(view: Secret) -> list[Item]:
    x, y = HOARD
    held = ngettext("The islanders hold {n} sack", "The islanders hold {n} sacks", view.hoard)
    name = _("{score}, +{n} at the end", score=held, n=sum(view.store))
    ledger = art.scroll(96) + group(art.BUSH, 0, -20) + lettering(view.hoard, 14, art.INK, -35, 11)
    ledger += lettering(f"+{sum(view.store)}", 12, art.WOOD, 32, -10)
    tip = _("At the end the islanders also take every sack that is still in a camp.")
    return [
        Item("hoard", HOARD, ledger, name, box(96, 44), tip=tip),
        *heap("gold", "hoard", art.SACK, view.hoard, (x - 17, y + 11), 54),
    ]


def _score(view: Secret, seat: int) -> Text:
    """As it would stand if the game ended now, so that the islanders' lead is plain."""
    role = view.role(seat)
    points = (
        _("{held}+{camps}", held=view.hoard, camps=sum(view.store))
        if role == ISLANDERS
        else view.points(role)
    )
    score = say_holding(ROLE_NAMES[role], points)
    return _("{score}; {n} in all", score=score, n=view.totals()[seat]) if view.game else score


def _guidance(view: Secret, look: Look) -> tuple[Text, Text | None]:
    if view.phase is Phase.BETWEEN:
        return _("This game is over. You lead the English in the next."), None
    if view.phase is not Phase.ACT:
        return guidance(view, look)
    if look.chosen:
        if look.chosen[0].startswith("ship"):
            return _("Press your arrow to row a man back to camp."), _("It costs no action.")
        return guidance(view, look)
    if view.turn == ISLANDERS:
        if view.prisoner != NOWHERE or view.quarry not in view.men:
            return _("Press a tile to turn, and spoil the ways to the ships."), _(
                "Every sack that never reaches a ship is yours at the end."
            )
        return (_("Turn tiles to trap an Englishman."), _("Turn tiles to trap a pirate."))[view.quarry], _(
            "Close his path into a ring, and you take a sack. You have three turns, and nobody can object."
        )
    if view.must_escape():
        return _("Free your prisoner: open his ring, then move him."), _(
            "Turn a tile of the purple ring. If he has not stepped out when your turn ends, he is eaten."
        )
    if not view.steps(view.turn, view.starts(view.turn)) and view.camp[view.turn]:
        return _("No man can walk yet: press a tile near your camp."), _(
            "An action turns a tile face up, or round. Lead a path by the stops to your X, across the island."
        )
    return guidance(view, look)
