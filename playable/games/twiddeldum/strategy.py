"""The computer's rules of thumb, in points of the final score."""

from dataclasses import replace
from random import Random

from playable.core import Budget, Move, Observation, Seat, Slips
from playable.families.guesses import FORGETFUL, ONE_OF_SEVERAL, Guess
from playable.games.twiddeldum import album
from playable.games.twiddeldum.album import EXPOSE, STEAL
from playable.games.twiddeldum.box import (
    ALICE,
    BLANK,
    COLOURS,
    GATES,
    PIGLET,
    SCENES,
    SHUFFLED,
    SPACES,
    TWIDDEL,
    TWIDDEL_SPACES,
    Card,
    Deck,
    Space,
    candidates,
    reach,
)
from playable.games.twiddeldum.rules import Wonderland
from playable.games.twiddeldum.turn import DRAW, END, MINE, SHUFFLE, SNAP, THEIRS, Step

slips = Slips(easy=0.45, medium=0.15)  # how often a level plays any move at all
NEW_SCENE = 1.0  # even a worthless first photo of a scene is a step towards ending the game
SURE_BATTLE, BLIND_BATTLE, PEEK = 4.0, 0.3, 0.5


def recalled(seen: Observation[Wonderland]) -> Deck:
    """The Twiddel deck, from the cards that went under it and the peeks that are remembered."""
    deck = SHUFFLED
    for event in seen.events:
        if event.fact == SHUFFLE:
            deck = SHUFFLED
        elif isinstance(event.fact, tuple):
            deck = event.fact + deck[2:]
        elif isinstance(event.fact, str):
            deck = (*deck[1:], event.fact)
    return deck


def imagine(seen: Observation[Wonderland], rng: Random) -> Wonderland:
    view = seen.view
    pools = {scene: album.unseen(view.photos, scene) for scene in SCENES}
    for pool in pools.values():
        rng.shuffle(pool)
    photos = tuple(
        photo._replace(value=pools[photo.scene].pop()) if photo.value is None else photo
        for photo in view.photos
    )
    return replace(view, photos=photos, twiddel=recalled(seen))


def bot(seen: Observation[Wonderland], level: str, rng: Random, budget: Budget) -> Move:
    if slips(level, rng):
        return rng.choice(seen.moves)
    return max(rng.sample(seen.moves, len(seen.moves)), key=Photographer(seen, level).worth)


class Photographer:
    def __init__(self, seen: Observation[Wonderland], level: str) -> None:
        self.view, self.me, self.photos = seen.view, seen.seat, seen.view.photos
        # Only the hard computer follows the order of the Alice cards, and the easy one counts no cards.
        cards = ALICE[self.view.variant]
        self.next_cards = candidates(self.view.alice, cards) if level == "hard" else list(cards)
        top = TWIDDEL if level == "easy" else candidates(recalled(seen), TWIDDEL)
        self.luck = sum("good" in card for card in top) / len(top)
        self.spaces = {space: self._space(space) for space in SPACES}

    def worth(self, move: Move) -> float:
        view, step = self.view, self.view.turn.step
        if move in SPACES:
            return -self.spaces[move] if step == Step.BANISH else self.spaces[move]
        if move.startswith(album.DEEDS):
            return self._deed(move) + 100 * (step == Step.BEGIN)
        if move.startswith(END):
            lead = self._points(self.me) - max(
                self._points(s) for s in range(len(view.spaces)) if s != self.me
            )
            return 50 if lead >= 0 else -50
        if move in (MINE, THEIRS):
            return self.luck if move == MINE else 1 - self.luck
        if move in COLOURS:
            return self._card(PIGLET)
        if move in (DRAW, SHUFFLE):
            cards = self.next_cards if move == DRAW else ALICE[view.variant]
            return sum(map(self._card, cards)) / len(cards) - 0.3 * (move == SHUFFLE)
        return self._photo(view.here) if move == SNAP else 0

    def _gain(self, seat: Seat, scene: Space, values: list[int]) -> float:
        best = album.best(self.photos, seat, scene)
        return sum(max(0, value - best) for value in values) / len(values) if values else 0

    def _photo(self, scene: Space) -> float:
        if scene not in SCENES or not album.left_at(self.photos, scene):
            return 0
        first = not album.page(self.photos, self.me, scene)
        return self._gain(self.me, scene, album.unseen(self.photos, scene)) + NEW_SCENE * first + 0.05

    def _space(self, space: Space) -> float:
        odds = abs(2 * self.luck - 1)
        if space in TWIDDEL_SPACES:
            return PEEK * (1 - odds) - 0.3
        if space in self.view.spaces:
            return (
                odds * SURE_BATTLE
                + BLIND_BATTLE
                + self._photo(space) * (1 + odds) / 2
                - 0.5 * (space in SCENES)
            )
        return self._photo(space) + 0.3 if space in SCENES else -0.2 * (space not in GATES.values())

    def _card(self, card: Card) -> float:
        if card == BLANK:
            return self._photo(self.view.here) + 0.2
        if card == PIGLET:
            return max(worth for space, worth in self.spaces.items() if space != self.view.here) / 2
        return max(self.spaces[space] for space in reach(self.view.here, int(card)))

    def _deed(self, move: Move) -> float:
        photo = self.photos[self.view.deeds()[move]]
        values = album.unseen(self.photos, photo.scene) if photo.value is None else [photo.value]
        value, gain = sum(values) / len(values), self._gain(self.me, photo.scene, values)
        first = not album.page(self.photos, self.me, photo.scene)
        if move.startswith(STEAL):
            return gain + value / (len(self.view.spaces) - 1) + NEW_SCENE * first
        if move.startswith(EXPOSE):  # worth most when the same battle can then steal it
            return 0.7 * (gain + value / 2 + first) if self.view.battle.spoils > 1 else 0.1 + 0.1 * value
        return 0.3 * value + 0.4 * (photo.scene not in album.protected(self.photos, self.me)) + 0.01

    def _points(self, seat: Seat) -> float:
        total = float(album.points(self.photos, seat))
        for photo in self.photos:
            if photo.owner == seat and photo.value is None:
                total += self._gain(seat, photo.scene, album.unseen(self.photos, photo.scene))
        return total


def guess(view: Wonderland, hint: Move) -> Guess | None:
    if hint in (MINE, THEIRS):
        return FORGETFUL
    if hint.startswith(STEAL):
        photos = [view.photos[index] for move, index in view.deeds().items() if move.startswith(STEAL)]
        stolen = view.photos[view.deeds()[hint]]
        alike = [photo for photo in photos if (photo.scene, photo.value) == (stolen.scene, None)]
        return ONE_OF_SEVERAL if stolen.value is None and len(alike) > 1 else None
    return ONE_OF_SEVERAL if hint.rpartition("-")[2] in COLOURS else None
