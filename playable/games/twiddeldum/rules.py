"""Photograph seven scenes, protect the pictures, and fight for those that are not protected."""

from collections import Counter
from dataclasses import dataclass

from playable.core import CHANCE, Move, Pick, Reckoning, Result, Risk, Seat, Setup, Tell, Text, _, won_by_all
from playable.games.twiddeldum import album
from playable.games.twiddeldum.album import DEEDS, PROTECT
from playable.games.twiddeldum.box import (
    ALICE,
    BLANK,
    COLOURS,
    EVERYONE,
    OUTER,
    PIGLET,
    RABBIT_HOLE,
    SCENES,
    SPACES,
    TWIDDEL,
    TWIDDEL_SPACES,
    UNSEEN,
    candidates,
    reach,
)
from playable.games.twiddeldum.referee import carry_out
from playable.games.twiddeldum.table import Table
from playable.games.twiddeldum.turn import (
    DONE,
    DRAW,
    END,
    MINE,
    SHUFFLE,
    SNAP,
    STAY,
    THEIRS,
    Step,
    Turn,
)

ROUNDS = 40  # Ruling: a game that nobody ends is scored after so many.


@dataclass(frozen=True, slots=True)
class Wonderland(Table):
    @property
    def finished(self) -> bool:
        return self.turn.step == Step.OVER or self.turn.number >= ROUNDS * len(self.spaces)

    def view(self, seat: Seat | None) -> "Wonderland":
        eye = 1 << (len(self.spaces) if seat is None else seat)
        eye = EVERYONE if self.finished else eye
        photos = tuple(photo if photo.seen & eye else photo._replace(value=None) for photo in self.photos)
        table = self.variant, self.spaces, self.turn, self.alice, self.dealt, self.card
        glimpse = self.glimpse if seat == self.turn.actor else ()
        return Wonderland(*table, self.bottle, self.die, self.throws, photos, glimpse=glimpse)

    def moves(self) -> list[Move]:
        if self.mover == CHANCE:
            return list(self._lots())
        empty = [space for space in SPACES if space not in self.spaces]
        match self.turn.step:
            case Step.PLACE:  # Ruling: on a scene of one's own.
                return [space for space in empty if space in SCENES]
            case Step.BEGIN:
                may_end = len(album.protected(self.photos, self.mover)) == len(SCENES)
                ends = [f"{END}-{colour}" for colour in COLOURS if may_end]
                return [DRAW, *self.deeds(), *[SHUFFLE] * self.turn.may_shuffle, *ends]
            case Step.USE:
                return [*self._uses(), *[DRAW] * (self.turn.draws == 1)]
            case Step.ROAM:
                return [*(space for space in SPACES if space != self.here), STAY]
            case Step.CHALLENGE:
                return [MINE, THEIRS]
            case Step.SPOILS:
                return [*self.deeds(), DONE]
            case Step.BANISH:
                return [space for space in empty if space in OUTER and space not in TWIDDEL_SPACES]
        return empty

    def _uses(self) -> list[Move]:
        if self.card == BLANK:
            return [*[SNAP] * self.may_snap, *self.deeds(), STAY]
        return list(COLOURS if self.card == PIGLET else reach(self.here, int(self.card or 0)))

    def _lots(self) -> Counter[Move]:
        match self.turn.step:
            case Step.DRAWING:
                return Counter(f"alice-{card}" for card in candidates(self.alice, ALICE[self.variant]))
            case Step.THROWING:
                return Counter(f"die-{colour}" for colour in COLOURS)
            case Step.SNAPPING:
                return Counter(f"worth-{value}" for value in album.unseen(self.photos, self.here))
            case Step.PEEKING:
                tops, seconds = (candidates(self.twiddel, TWIDDEL, depth) for depth in (0, 1))
                return Counter(f"{top}+{second}" for top in tops for second in seconds if top != second)
        return Counter(candidates(self.twiddel, TWIDDEL))

    def odds(self) -> list[int]:
        return list(self._lots().values())

    def picks(self, move: Move) -> tuple[Pick, ...]:
        if move.startswith(DEEDS):
            deeds, scene = self.deeds(), move.split("-")[1]
            owner = self.photos[deeds[move]].owner
            alike = sum(
                (self.photos[n].owner, self.photos[n].scene) == (owner, scene) for n in deeds.values()
            )
            return (f"album{owner}-{scene}", move)[: 1 + (alike > 1)]
        return (self.here,) if move == SNAP else tuple(move.split("-"))

    def objection(self, move: Move) -> Text | None:
        step = self.turn.step
        if move.startswith(END) and len(album.protected(self.photos, self.turn.actor)) < len(SCENES):
            return _("You need a face-up photo of every scene first.")
        if move.startswith(PROTECT) and step == Step.BEGIN and not self.turn.may_protect:
            return _("You have already protected a photo this turn.")
        if move == DRAW and step == Step.USE:
            return _("The second card must be used.")
        if move in SPACES and step == Step.BEGIN:
            return _("Draw an Alice card first.")
        if move in SPACES and step == Step.USE and self.card not in (BLANK, PIGLET):
            return _("The card takes you to one of: {places}.", places=", ".join(self._uses()))
        return None

    def apply(self, move: Move, tell: Tell) -> "Wonderland":
        return carry_out(self, move, tell)

    def reckoning(self) -> Reckoning:
        sums = []
        for seat in range(len(self.spaces)):
            best = [album.best(self.photos, seat, scene) for scene in SCENES]
            sums.append(_("has {n}: {photos}.", n=sum(best), photos=" + ".join(map(str, best))))
        return Reckoning(sums)

    def risks(self) -> list[Risk]:
        """Not battles: the odds of a Twiddel card rest on what others have peeked at."""
        if self.turn.step != Step.THROWING:
            return []
        misses = [f"die-{colour}" for colour in COLOURS if colour != self.bottle]
        return [Risk(self.turn.actor, _("the wrong colour on the die"), misses)]

    def result(self) -> Result | None:
        ended, seats = self.turn.step == Step.OVER, range(len(self.spaces))
        if not self.finished:
            return None
        taken = Counter(photo.owner for photo in self.photos)
        ranks = [
            (album.points(self.photos, seat), ended and seat == self.player, taken[seat]) for seat in seats
        ]
        top = max(ranks)
        reason = _("The best album is worth {n}.", n=top[0])
        if sum(rank[0] == top[0] for rank in ranks) > 1:
            ender = _("Level on {n}: whoever ended the game wins.", n=top[0])
            reason = ender if top[1] else _("Level on {n}: the number of photos decides.", n=top[0])
        if not ended:
            reason = _("The {n} rounds are up. {reason}", n=ROUNDS, reason=reason)
        winners = [seat for seat in seats if ranks[seat] == top]
        return won_by_all(winners, reason, len(seats), "rule" if ended else "limit")


def start(setup: Setup) -> Wonderland:
    alice = (UNSEEN,) * len(ALICE[setup.variant])
    return Wonderland(setup.variant, (RABBIT_HOLE,) * setup.players, Turn(0, 0, Step.PLACE), alice)
