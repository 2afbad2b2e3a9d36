"""All that lies open on the table, and the choices that it leaves."""

from enum import Enum, auto
from typing import NamedTuple

from playable.core import CHANCE, PASS, Move, Seat
from playable.games.verbotene_stadt import city
from playable.games.verbotene_stadt.city import DOORS, Heading, Official, Pavilion, Square, Walk
from playable.games.verbotene_stadt.wardrobe import GARMENTS, SUITS, Garment, pavilion_of

KEEP, STOP, BELIEVE, DOUBT, DECLINE = "keep", "stop", "believe", "doubt", "decline"
NOBODY: Official = ""


class Step(Enum):
    MUSTER = auto()  # the officials take their places
    BRIBE = auto()
    BLUE = auto()
    MOVE = auto()
    FATE = auto()
    DRAGON = auto()
    ASK = auto()
    DRAW = auto()
    CLAIM = auto()  # a card of an empty pavilion's colour
    FORFEIT = auto()
    WATCH = auto()  # a moment within a move
    OVER = auto()


LEFT_TO_CHANCE = (Step.MUSTER, Step.BLUE, Step.FATE, Step.DRAW)
TAKING = (Step.DRAGON, Step.CLAIM, Step.FORFEIT)


class Court(NamedTuple):
    hands: tuple[tuple[Garment, ...], ...]
    standing: tuple[tuple[Square, Official], ...] = ()
    exiles: tuple[Official, ...] = ()
    step: Step = Step.MUSTER
    turn: Seat = 0
    asked: Seat = 0  # who decides or receives now, in this turn or out of it
    turns: int = 0  # that have ended
    active: Pavilion | None = None
    walk: Walk | None = None
    fate: tuple[int, str] | None = None  # the die last thrown, and its face
    throws: int = 0
    shown: tuple[tuple[Seat, Official], ...] = ()  # bribery boards that are face up
    forfeit: tuple[Seat, Seat] | None = None  # who takes a card from whom, after a doubt
    encore: bool = False  # a bluff was believed

    @property
    def mover(self) -> Seat:
        return CHANCE if self.step in LEFT_TO_CHANCE else self.asked

    @property
    def officials(self) -> dict[Square, Official]:
        return dict(self.standing)

    @property
    def walker(self) -> Official:
        assert self.walk
        return self.officials[self.walk.at]

    @property
    def may_bluff(self) -> bool:
        return bool(self.hands[self.turn]) and any(self.hands[seat] for seat in self.clockwise()[1:])

    @property
    def sweeping(self) -> bool:
        return len(self.exiles) >= city.SWEEP

    def clockwise(self) -> list[Seat]:
        """Every seat, from the one whose turn it is."""
        return [(self.turn + n) % len(self.hands) for n in range(len(self.hands))]

    def resumed(self) -> "Court":
        """The seat whose turn it is moves on."""
        return self._replace(step=Step.MOVE, asked=self.turn)

    def next_turn(self) -> "Court":
        seat, turns = self.clockwise()[1], self.turns + 1
        step = Step.OVER if turns == city.LAST_TURN else Step.MOVE
        return self._replace(step=step, turn=seat, asked=seat, turns=turns, walk=None)

    def stock(self, pavilion: Pavilion) -> list[Garment]:
        """Its face-down cards, in no order: chance chooses each as it is taken."""
        return [card for card in SUITS[pavilion] if not any(card in hand for hand in self.hands)]

    def owner(self, card: Garment) -> Seat | None:
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)

    def loot(self) -> list[Garment]:
        """The cards that the seat asked may take from other players."""
        if self.step is Step.FORFEIT and self.forfeit:
            return list(self.hands[self.forfeit[1]])
        cards = [card for card in GARMENTS if self.owner(card) not in (None, self.asked)]
        return [card for card in cards if self.step is Step.DRAGON or pavilion_of(card) == self.active]

    def stops(self, walk: Walk, bribed: Official) -> dict[Square, Heading]:
        """Until bluffing is possible, only the mover's own official may enter a pavilion."""
        officials = self.officials
        stops = city.slides(walk, officials)
        if any(stop in DOORS for stop in stops) and officials[walk.at] != bribed and not self.may_bluff:
            return {stop: heading for stop, heading in stops.items() if stop not in DOORS}
        return stops

    def moves(self, bribed: Official) -> list[Move]:
        """`bribed` is the mover's official."""
        match self.step:
            case Step.MUSTER:
                placed = self.officials.values()
                return [official for official in city.OFFICIALS if official not in placed]
            case Step.BRIBE:
                choices = sorted(self.officials.values())
                return [KEEP if official == bribed else f"bribe-{official}" for official in choices]
            case Step.BLUE:
                return [f"pavilion-{pavilion + 1}" for pavilion in DOORS.values()]
            case Step.FATE:
                return list(self.faces())
            case Step.ASK:
                return [BELIEVE, DOUBT]
            case Step.DRAW:
                assert self.active is not None
                return self.stock(self.active)
            case Step.MOVE if self.walk:
                return [*(f"{self.walk.at}-{stop}" for stop in self.stops(self.walk, bribed)), STOP]
            case Step.MOVE:
                walks = (Walk(square, square) for square, _official in self.standing)
                return [f"{walk.at}-{stop}" for walk in walks for stop in self.stops(walk, bribed)] or [PASS]
        return [f"take-{card}" for card in self.loot()] + [DECLINE] * (self.step is Step.DRAGON)

    def faces(self) -> dict[str, int]:
        assert self.walk
        return city.FATE_DICE[city.fate_die(self.walk.slides)]
