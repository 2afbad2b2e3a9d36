"""What the table is told of each thing that happens. All of it is public, but for a peep."""

from playable.core import Event, Move, Position, Seat, Who, _
from playable.games.jagd_der_vampire import box, words
from playable.games.jagd_der_vampire.box import Card, Fate, Gap, Space
from playable.games.jagd_der_vampire.table import Duel

STEP, GLANCE, READ = 240, 600, 1300  # milliseconds

# Setting up, and cards that come and go


def hidden() -> Event:
    return Event(_("The tomato and four onions are hidden in the towers."), pause=STEP)


def starts(seat: Seat, space: Space) -> Event:
    return Event(_("{who} starts from {place}.", who=Who(seat), place=space), (space,), pause=STEP)


def shuffled() -> Event:
    return Event(_("The discards are shuffled into a new deck."), pause=GLANCE)


def draws(seat: Seat, card: Card, first_deal: bool) -> Event:
    told = _("{who} draws {card}.", who=Who(seat), card=words.CARDS[card])
    return Event(told, pause=STEP // 2 if first_deal else GLANCE, fleeting=first_deal)


def turned_up(card: Card) -> Event:
    return Event(_("Turned face up: {card}.", card=words.CARDS[card]), pause=STEP, fleeting=True)


def gives_back(seat: Seat, card: Card) -> Event:
    return Event(_("{who} gives back {card}.", who=Who(seat), card=words.CARDS[card]), pause=GLANCE)


# A turn


def restocks(seat: Seat) -> Event:
    return Event(_("{who} stays put to restock.", who=Who(seat)), pause=STEP, fleeting=True)


def thrown(red: int, black: int) -> Event:
    return Event(_("The dice show {red} and {black}.", red=str(red), black=str(black)), pause=GLANCE)


def stocks_up(seat: Seat, bottles: int, cards: int) -> Event:
    goods = (words.bottles(bottles),) * bool(bottles or not cards) + (words.cards(cards),) * bool(cards)
    return Event(_("{who} stocks up with {goods}.", who=Who(seat), goods=goods), pause=GLANCE)


def dashes(seat: Seat) -> Event:
    return Event(_("{who} plays a move card: three more steps, free.", who=Who(seat)), pause=GLANCE)


def bridges(seat: Seat, gaps: tuple[Gap, ...]) -> Event:
    """Of two gaps, the first is the one that the bridge leaves."""
    who, new, old = Who(seat), words.GAPS[gaps[-1]], words.GAPS[gaps[0]]
    laid = _("{who} bridges {gap}.", who=who, gap=new)
    moved = _("{who} bridges {gap}, leaving {old} open.", who=who, gap=new, old=old)
    return Event(moved if len(gaps) > 1 else laid, gaps, pause=GLANCE)


def steals(seat: Seat, card: Card, rival: Seat) -> Event:
    told = _("{who} steals {card} from {rival}.", who=Who(seat), card=words.CARDS[card], rival=Who(rival))
    return Event(told, pause=GLANCE)


def drinks(seat: Seat, elixir: Card, bottles: int) -> Event:
    card, gained = words.CARDS[elixir], words.bottles(bottles)
    told = _("{who} turns {card} into {bottles}.", who=Who(seat), card=card, bottles=gained)
    return Event(told, pause=GLANCE)


def passes_by(moment: Position) -> Event:
    return Event(moment=moment, pause=STEP)


def reaches(moment: Position, seat: Seat, end: Space, fare: int) -> Event:
    who, place = Who(seat), words.place(end)
    paid = _("{who} reaches {place}, for {bottles}.", who=who, place=place, bottles=words.bottles(fare))
    told = paid if fare else _("{who} reaches {place}.", who=who, place=place)
    return Event(told, (end,), moment=moment, pause=GLANCE)


# Fate


def reads(moment: Position, seat: Seat, fate: Fate) -> Event:
    """It reveals even when its deck has gone round: taking back must not replace remembering."""
    told = _("Fate for {who}: {fate}.", who=Who(seat), fate=words.fate(fate))
    return Event(told, moment=moment, pause=READ, reveals=True)


def stays(seat: Seat) -> Event:
    return Event(_("{who} does not fly.", who=Who(seat)), pause=GLANCE)


def flies(seat: Seat, space: Space) -> Event:
    return Event(_("{who} flies to space {space}.", who=Who(seat), space=space), (space,), pause=GLANCE)


def peeps(moment: Position, seat: Seat, tower: int, tomato: bool) -> list[Event]:
    found = _("You see the Great Tomato!") if tomato else _("You see an onion.")
    return [
        Event(_("{who} peeps into tower {n}.", who=Who(seat), n=tower), _spot(tower), pause=GLANCE),
        Event(found, audience=(seat,), moment=moment, pause=1800, reveals=True),
    ]


# Duels


def challenges(seat: Seat, rival: Seat) -> Event:
    return Event(_("{who} challenges {rival} to a duel.", who=Who(seat), rival=Who(rival)), pause=GLANCE)


def unarmed(seat: Seat) -> Event:
    return Event(_("{who} plays no duel card.", who=Who(seat)), pause=STEP, fleeting=True)


def brandishes(seat: Seat, card: Card) -> Event:
    return Event(_("{who} brandishes {card}.", who=Who(seat), card=words.CARDS[card]), pause=GLANCE)


def clash(moment: Position, duel: Duel, red: int, black: int) -> Event:
    totals = _("Duel: {who} {n}, {rival} {m}.", who=Who(duel.red), n=red, rival=Who(duel.black), m=black)
    return Event(totals, moment=moment, pause=READ)


def tie() -> Event:
    return Event(_("A tie: they swap dice and fight again."), pause=GLANCE)


def wins(seat: Seat, loser: Seat, spoils: int) -> Event:
    paid = words.bottles(spoils)
    told = _("{who} wins the duel, and {rival} pays {paid}.", who=Who(seat), rival=Who(loser), paid=paid)
    return Event(told, pause=GLANCE)


def claims(seat: Seat, card: Card) -> Event:
    return Event(_("{who} claims {card}.", who=Who(seat), card=words.CARDS[card]), pause=GLANCE)


def sends(seat: Seat, loser: Seat, space: Space) -> Event:
    told = _("{who} sends {rival} to space {space}.", who=Who(seat), rival=Who(loser), space=space)
    return Event(told, (space,), pause=GLANCE)


# The castle and its prison


def asks_bail(seat: Seat) -> Event:
    return Event(_("{who} asks for bail.", who=Who(seat)), pause=STEP)


def priced(moment: Position, red: int, black: int) -> Event:
    price = words.bottles(red + black)
    told = _("The dice show {red} and {black}: {price} to pay.", red=str(red), black=str(black), price=price)
    return Event(told, moment=moment, pause=READ)


def jailed(seat: Seat) -> Event:
    told = _("{who} does not pay, and spends the night in prison.", who=Who(seat))
    return Event(told, (box.PRISON,), pause=READ)


def pays_toll(seat: Seat, price: int) -> Event:
    told = _("{who} pays the toll of {bottles}.", who=Who(seat), bottles=words.bottles(price))
    return Event(told, pause=GLANCE)


def pays_gaoler(seat: Seat, price: int) -> Event:
    who, bottles = Who(seat), words.bottles(price)
    told = _("{who} pays the gaoler {bottles}, and the door opens.", who=who, bottles=bottles)
    return Event(told, pause=GLANCE)


def finds_tomato(seat: Seat, tower: int) -> Event:
    told = _("{who} opens tower {n}: the Great Tomato!", who=Who(seat), n=tower)
    return Event(told, _spot(tower), pause=GLANCE, reveals=True)


def finds_onion(moment: Position, seat: Seat, tower: int) -> Event:
    told = _("{who} opens tower {n}: an onion! Off to prison.", who=Who(seat), n=tower)
    return Event(told, _spot(tower), moment=moment, pause=READ, reveals=True)


def _spot(tower: int) -> tuple[Move]:
    return (f"tower-{tower}",)
