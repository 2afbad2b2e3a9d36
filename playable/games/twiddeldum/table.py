"""Where everything stands, and what may be done to the photos."""

from dataclasses import dataclass

from playable.core import CHANCE, Move, Narrated, Seat
from playable.games.twiddeldum import album
from playable.games.twiddeldum.album import EXPOSE, PROTECT, STEAL, Photos
from playable.games.twiddeldum.box import (
    BLANK,
    SCENES,
    SHUFFLED,
    Card,
    Deck,
    Space,
)
from playable.games.twiddeldum.turn import (
    Battle,
    Step,
    Turn,
)


@dataclass(frozen=True, slots=True)
class Table(Narrated):
    variant: str | None
    spaces: tuple[Space, ...]
    turn: Turn
    alice: Deck  # a card that is drawn goes under; the whole table has seen those that are not UNSEEN
    dealt: int = 0  # Alice cards, since the deck was turned over
    card: Card | None = None  # the last of them
    bottle: str | None = None
    die: str = "green"
    throws: int = 0
    photos: Photos = ()
    twiddel: Deck = SHUFFLED
    glimpse: tuple[Card, ...] = ()  # in a moment only: what the actor is looking at

    @property
    def mover(self) -> Seat:
        return CHANCE if self.turn.step.value > Step.OVER.value else self.turn.actor

    @property
    def player(self) -> Seat:
        return self.turn.number % len(self.spaces)

    @property
    def here(self) -> Space:
        return self.spaces[self.turn.actor]

    @property
    def battle(self) -> Battle:
        assert self.turn.battle
        return self.turn.battle

    @property
    def may_snap(self) -> bool:
        return self.here in SCENES and album.left_at(self.photos, self.here) > 0

    def deeds(self) -> dict[Move, int]:
        """What may be done to photos now."""
        step, photos = self.turn.step, self.photos
        own = album.deeds(photos, PROTECT, self.turn.actor)
        if step == Step.SPOILS:
            loser = self.battle.loser
            return own | album.deeds(photos, STEAL, loser) | album.deeds(photos, EXPOSE, loser)
        # Ruling: the turn's one protection comes before the Alice card, so a new photo runs a risk.
        allowed = self.turn.may_protect if step == Step.BEGIN else step == Step.USE and self.card == BLANK
        return own if allowed else {}
