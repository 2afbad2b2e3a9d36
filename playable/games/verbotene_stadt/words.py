"""What things are called, and what a player is asked."""

from playable.core import Pick, Text, Who, _
from playable.games.verbotene_stadt import city
from playable.games.verbotene_stadt.court import BELIEVE, DECLINE, DOUBT, KEEP, STOP, TAKING, Court, Step
from playable.games.verbotene_stadt.wardrobe import KINDS, Garment
from playable.scene import Item

HATS = (_("red hat"), _("blue hat"), _("green hat"), _("yellow hat"), _("black hat"))
ROBES = (_("red robe"), _("blue robe"), _("green robe"), _("yellow robe"), _("black robe"))
CLOTHES = dict(zip(KINDS, (_("the hat"), _("the coat"), _("the trousers")), strict=True))
HEADINGS = (_("north"), _("east"), _("south"), _("west"))
SIZES = (_("small"), _("medium-sized"), _("large"))
FACES = {
    city.BLACK: _("black, and the turn ends"),
    city.RED: _("red, so the turn may go on"),
    city.DRAGON: _("a dragon"),
    city.PAVILION: _("a pavilion"),
}
FATE_TIPS = (
    _("After the first move. One face ends the turn."),
    _("After the second move. Two faces end the turn; the dragon lets the next player take any card."),
    _("After every later move. Five faces end the turn; the pavilion has the blue die thrown again."),
)
SCORING = _("A card scores 1, two of a colour 4, three 10. Hat, coat and trousers in three colours score 6.")
NO_BLUFF = _("You may not bluff until both you and a rival hold a card.")
BUTTONS = {
    KEEP: _("Keep my official"),
    STOP: _("End the turn"),
    BELIEVE: _("I believe it"),
    DOUBT: _("It is a bluff!"),
    DECLINE: _("Take nothing"),
}


def official(who: city.Official) -> Text:
    hat, robe = map(city.COLOURS.index, who)
    return _("the official in the {hat} and {robe}", hat=HATS[hat], robe=ROBES[robe])


def garment(card: Garment) -> Text:
    return _("{garment} of pavilion {n}", garment=CLOTHES[card[:-1]], n=card[-1])


def advice(court: Court, bribed: city.Official, chosen: tuple[Pick, ...]) -> tuple[Text | None, Text | None]:
    """The prompt and the guidance."""
    match court.step:
        case Step.BRIBE if court.exiles:
            return _("Choose whom to bribe now."), _(
                "After each exile, everyone may change official in secret."
            )
        case Step.BRIBE:
            guidance = _("Lead him into the open pavilion to win a garment. The best wardrobe wins.")
            return _("Choose an official to bribe in secret."), guidance
        case Step.ASK:
            guidance = _(
                "Catch a bluff, and you win the prize and one of his cards. Be wrong, and he takes one."
            )
            return _("Has {who} really bribed this official?", who=Who(court.turn)), guidance
        case Step.DRAGON:
            return _("The dragon! Take a card from any rival."), SCORING
        case Step.CLAIM:
            return _("The pavilion is empty: take a rival’s card of its colour."), SCORING
        case Step.FORFEIT if court.forfeit:
            return _("Take a card from {who}.", who=Who(court.forfeit[1])), SCORING
        case Step.MOVE if court.walk and not court.stops(court.walk, bribed):
            return _("He is not yours, so he cannot go in. End the turn."), NO_BLUFF
        case Step.MOVE if court.active is not None:
            return _moving(court, court.active + 1, chosen)
    return None, None


def _moving(court: Court, pavilion: int, chosen: tuple[Pick, ...]) -> tuple[Text, Text]:
    if court.walk:
        guidance = _("He must turn left or right. A die of fate follows each move, and may end the turn.")
        return _("Press an arrow to move him again, or end the turn."), guidance
    if chosen:
        guidance = _("He slides until something stops him. From a yellow square he takes just one step.")
        return _("Choose an arrow."), guidance
    guidance = _(
        "Lead your own, who is ringed, through its door. You may move any other, as a buffer or a decoy."
    )
    if court.may_bluff:
        guidance = _("You may now bluff, and lead in an official whom you have not bribed.")
    return _("Pavilion {n} is open. Choose an official to move.", n=pavilion), guidance


def refusal(court: Court, bribed: city.Official, item: Item) -> Text | None:
    if item.kind == "card" and item.pick:
        if court.step not in TAKING:
            return _("A rival’s card is taken only with the dragon, after a doubt, or at an empty pavilion.")
        return _("That card is yours already.") if court.owner(item.pick) == court.asked else None
    if item.pick not in court.officials:
        return None
    if court.step is Step.BRIBE and court.officials[item.pick] == bribed:
        return _("He is yours already: press “Keep my official”.")
    if court.step is not Step.MOVE:
        return None
    if court.walk:
        moving = item.pick == court.walk.at
        return _("Press an arrow to move him on.") if moving else _("Only one official moves in a turn.")
    if city.slides(city.Walk(item.pick, item.pick), court.officials):
        return NO_BLUFF
    return _("He is hemmed in: an official beside him must move first.")
