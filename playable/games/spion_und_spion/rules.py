"""What a player may do at each step. The referee carries it out."""

from dataclasses import dataclass, replace
from itertools import permutations

from playable.core import Event, Move, Pick, Position, Reckoning, Risk, Seat, Setup, Tell, Text, Who, _
from playable.games.spion_und_spion.components import (
    AWAY,
    BAIL,
    DECK,
    DRAWS,
    LETTERS,
    NOBODY,
    PRISON,
    PURSE,
    STRIDES,
    THROWS,
    TOWNS,
    TRAP_PRICE,
    TRAPS,
    UNNUMBERED,
    UNSEEN,
    WEAPONS,
    Spy,
    named,
    owner,
    rival,
    spies_of,
    team,
)
from playable.games.spion_und_spion.referee import Referee
from playable.games.spion_und_spion.table import Table

ENVELOPE, RISK, DIE = "envelope", "risk", "die"


@dataclass(frozen=True, slots=True)
class Intrigue(Table):
    def moves(self) -> list[Move]:
        match self.step:
            case "number":
                return ["numbers-" + "".join(order) for order in permutations("123")]
            case "traitor":
                return [f"traitor-{number}" for number in "123"]
            case "turn":
                return [*self._walks(1), "draw", *self._errands()]
            case "deal":
                return [f"card-{card}" for card in self.unseen_cards()]
            case "card":
                return self._uses() + ["draw"] * (self.drawn < DRAWS)
            case "grey":
                return [*self._ambushes(), "done"]
            case "die":
                return [f"die-{face}" for face in TRAPS]
            case "rethrow":
                return ["throw", "stop"]
            case "keep":
                return [f"keep-{bazong + 1}" for bazong in self.within_reach(self.finder)]
        return list(WEAPONS)

    def sealed_moves(self, seat: Seat) -> list[Move]:
        """Everyone writes down a traitor at once."""
        return self.moves() if self.step == "traitor" and seat > self.turn else []

    def unseen_cards(self) -> dict[str, int]:
        deck = self.decks[team(self.turn)]
        return {card: left for card, copies in DECK.items() if (left := copies - deck.count(card))}

    def odds(self) -> list[int] | None:
        return list(self.unseen_cards().values()) if self.step == "deal" else None

    def _walks(self, spaces: int) -> list[Move]:
        return [f"go-{LETTERS[spy]}" for spy in spies_of(self.turn) if self.can_go(spy, spaces)]

    def _ambushes(self) -> list[Move]:
        return [f"grey-{space + 1}" for space in self.grey_targets()]

    def _errands(self) -> list[Move]:
        """Ruling: these come before either option, a step or a card."""
        seat, coins = self.turn, self.coins[self.turn]
        moves = [f"unmask-{LETTERS[spy]}" for spy in self.suspects()]
        if coins >= BAIL and self.has_room(self.town.embassies[seat], team(seat)):
            moves += [f"free-{LETTERS[spy]}" for spy in spies_of(seat) if self.places[spy] == PRISON]
        if not self.thrown and max(self.traps) != AWAY:
            moves += [f"throw-{throws}" for throws, price in THROWS.items() if price <= coins]
        if coins >= TRAP_PRICE and not self.laid and self.bazongs_are_indoors():
            spare = [name for name, place in zip(TRAPS, self.traps, strict=True) if place == AWAY]
            moves += [f"{name}-{space + 1}" for name in spare for space in self.free_spaces()]
        return moves

    def _uses(self) -> list[Move]:
        """A card that can do nothing may still be played."""
        uses = []
        if self.card in STRIDES:
            uses = self._walks(STRIDES[self.card])
        elif self.card == "ansichts":
            unknown = (spy for spy in range(len(self.places)) if not self.knows(self.turn, spy))
            uses = [f"look-{LETTERS[spy]}" for spy in unknown if self.places[spy] != AWAY]
        elif self.card == "lechz":
            uses = [f"clear-{name}" for name, place in zip(TRAPS, self.traps, strict=True) if place != AWAY]
            uses = [*uses, *self._ambushes(), "done"]
            return uses if len(uses) > 1 else ["play"]
        return uses or ["play"]

    def suspects(self) -> list[Spy]:
        """Those who, for all that the player knows, may wear the number in his envelope."""
        seat = self.turn
        if seat in self.opened or rival(seat) in self.out:
            return []
        spies = spies_of(rival(seat))[:UNNUMBERED]
        found = [spy for spy in spies if self.knows(seat, spy) and self.numbers[spy] == self.traitors[seat]]
        return found or [spy for spy in spies if not self.knows(seat, spy)]

    def picks(self, move: Move) -> tuple[Pick, ...]:
        verb, _dash, what = move.partition("-")
        if verb == "unmask":
            return (ENVELOPE, what) if len(self.suspects()) == 1 else (ENVELOPE, what, RISK)
        if verb == "throw":
            return (DIE, move) if what else (DIE,)
        if verb in TRAPS:
            return (verb, what)
        return (what,) if verb in ("go", "free", "look", "clear", "grey") else (move,)

    def apply(self, move: Move, tell: Tell) -> "Intrigue":
        return Referee(self, tell).carry_out(move)

    def events(self, move: Move) -> list[Event]:
        """The last needs no moment: the position itself shows how it all ended."""
        events = Table.events(self, move)
        return events[:-1] + [replace(last, moment=None) for last in events[-1:]]

    def risks(self) -> list[Risk]:
        if self.step == "die":
            prey = (*self.traps[1:], self.traps[0])
            idle = [f"die-{face}" for face, place in zip(TRAPS, prey, strict=True) if place == AWAY]
            return [Risk(self.turn, _("wasting a throw"), idle)]
        if self.step != "turn" or not (suspects := self.suspects()):
            return []
        numbers = {f"unmask-{LETTERS[spy]}": self.numbers[spy] for spy in suspects}
        loyal = [move for move, number in numbers.items() if number != self.traitors[self.turn]]
        return [Risk(self.turn, _("accusing the wrong spy"), loyal, list(numbers))]

    def reckoning(self) -> Reckoning:
        secrets = [
            _("{who}’s traitor was {spy}, number {n}.", who=Who(seat), spy=named(spy), n=number)
            for seat, number in enumerate(self.traitors)
            for spy in spies_of(rival(seat))
            if number and self.numbers[spy] == number
        ]
        if self.step == "defend":
            who = Who(self.fighter(self.attacker))
            secrets.append(_("{who} was attacking with {weapon}.", who=who, weapon=WEAPONS[self.thrust]))
        return Reckoning(secrets=secrets)

    def objection(self, move: Move) -> Text | None:
        verb, _dash, what = move.partition("-")
        if self.step == "card" and verb == "draw":
            return _("The third card must be played.")
        if verb == "go" and what in tuple(LETTERS) and (self.step == "turn" or self.card in STRIDES):
            return self._why_not_go(LETTERS.index(what)) if self.step in ("turn", "card") else None
        if self.step != "turn":
            return None
        if verb in TRAPS:
            return _(
                "One trap a turn, for 2 Zillions, on a free space outside the embassies, "
                "and only while every Bazong is in an embassy."
            )
        return {
            "free": _("To free a prisoner of yours you need 1 Zillion, and room in your embassy."),
            "throw": _("Once a turn, if a trap is laid: 1, 2 or 3 throws cost 1, 4 or 9 Zillions."),
            "unmask": _("You may accuse once, and only a spy who could wear the number in your envelope."),
        }.get(verb)

    def _why_not_go(self, spy: Spy) -> Text:
        if owner(spy) != self.turn or self.places[spy] < 0:
            return _("You have no such spy at large.")
        if self.is_barred(spy, STRIDES[self.card] if self.step == "card" else 1):
            return _("A trap bars the way.")
        return _("An embassy holds only two spies of its team.")


def start(setup: Setup) -> Position:
    players, embassies = setup.players, TOWNS[setup.players].embassies
    return Intrigue(
        places=tuple(place for home in embassies for place in (home, home, PRISON, AWAY)),
        numbers=(0,) * 4 * players,
        seen=(0,) * 4 * players,
        traitors=(0,) * players,
        coins=(PURSE,) * players,
        bazongs=embassies,
        carriers=(NOBODY,) * players,
        decks=((UNSEEN,) * sum(DECK.values()),) * 2,
    )
