"""A crew's computer: it plans the cheapest route aboard, picks its fights, and spoils the rival's plans."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar

from playable.core import Budget, Move, Slips, put
from playable.families.island.forest import HIDDEN, NAMES, NOWHERE, TILES, Face, Tile
from playable.families.island.routes import STEP, Route, survey
from playable.families.island.rules import (
    ALLOW,
    DONE,
    FOUR_DICE,
    OBJECT,
    Expedition,
    Phase,
    Role,
    way,
)

P = TypeVar("P", bound=Expedition)

ATTACKER_WINS = 8 / 13
AT_LEAST = [sum(FOUR_DICE[count:]) / sum(FOUR_DICE) for count in range(5)]  # so many actions in a turn
PACE = 0.11  # what one action towards the ship is worth, in loads
WITHIN_REACH = 0.3  # a load that can be brought aboard in the coming turn
slips = Slips(easy=0.3, medium=0.06)  # how often an action is chosen without a thought


@dataclass
class Captain(Generic[P]):
    """`easy` sees only its own way aboard, `medium` also the duels in reach, `hard` the rival's plans too."""

    level: str
    rng: Random
    budget: Budget

    def wealth(self, position: P, crew: Role) -> float:
        """What the crew has won so far, less what its rivals have."""
        raise NotImplementedError

    def stake(self, position: P) -> float:
        """What a duel's winner gains."""
        raise NotImplementedError

    def rivalry(self, position: P, crew: Role) -> float:
        """How much the other crew's progress counts against this one's."""
        return 1.0

    def load(self, position: P, crew: Role) -> float:
        """What the next man aboard would bring."""
        return position.LOAD

    def prize(self, position: P, crew: Role) -> float:
        """The same, with the game itself if that man would win it."""
        return self.load(position, crew)

    def choices(self, position: P) -> list[Move]:
        """The moves to weigh against each other."""
        return position.moves()

    def choose(self, position: P) -> Move:
        if position.phase is Phase.ANSWER:
            return self._answer(position)
        if position.phase is Phase.HOLD:
            return way(self.best_face(position, position.tile)[1])
        if slips(self.level, self.rng):
            return self.rng.choice([move for move in position.moves() if "-" in move] or position.moves())
        return self.best(position)[1]

    def routes(self, position: P, crew: Role) -> tuple[Route, Route]:
        barred = position.barred if crew == position.turn else NOWHERE
        return survey(
            position.ISLAND, position.tiles, position.men, crew, tuple(position.starts(crew)), barred
        )

    def worth(self, position: P, crew: Role) -> float:
        self.budget.spend()
        if position.phase is Phase.DUEL:
            won, lost = position.fought(position.attacker), position.fought(1 - position.attacker)
            return ATTACKER_WINS * self.worth(won, crew) + (1 - ATTACKER_WINS) * self.worth(lost, crew)
        value = self.wealth(position, crew)
        aboard, attack = self.prospects(position, crew)
        if self.level == "easy":
            return value + aboard
        if self.level == "medium":
            return value + aboard + attack
        escape, threat = self.prospects(position, 1 - crew)
        return value + aboard + attack - self.rivalry(position, crew) * escape - threat

    def prospects(self, position: P, crew: Role) -> tuple[float, float]:
        """What the way to the ship is worth, and what the chance of a duel is."""
        aboard, attack = self.routes(position, crew)
        edge = (2 * ATTACKER_WINS - 1) * self.stake(position)
        near = WITHIN_REACH * self.prize(position, crew) * self._chance(position, crew, aboard)
        return near - PACE * self.load(position, crew) * aboard.cost / STEP, 0.7 * edge * self._chance(
            position, crew, attack
        )

    def _chance(self, position: P, crew: Role, route: Route) -> float:
        """That the crew has actions enough for a route, in this turn or its next."""
        needed = route.cost // STEP
        free = position.phase is Phase.ADVANCE and position.actor == crew
        if position.turn == crew and position.phase is not Phase.THROW:
            return float(needed <= position.actions + free)
        coming = AT_LEAST[needed] if needed < len(AT_LEAST) else 0.0
        return coming if position.turn == crew else coming / 3  # the others move first

    def best(self, position: P) -> tuple[float, Move]:
        """The action after which the crew stands best."""
        crew, legal = position.actor, self.choices(position)
        tried = [
            (self.worth(position.play(move), crew) - (move == DONE) * 0.01, move)
            for move in legal
            if move not in TILES
        ]
        for tile, face in dict.fromkeys(self.ideas(position)):
            if NAMES[tile] not in legal or not self.budget.spend(0):
                continue
            if face == HIDDEN:
                value = self.worth(position, crew) + PACE * self.load(position, crew) * 0.9
            else:
                value = self.worth(position.laid(tile, face), crew)
            tried.append((value - 0.005, NAMES[tile]))
        return max(tried, key=lambda pair: pair[0] + self.rng.random() * 0.004)

    def ideas(self, position: P) -> Iterator[tuple[Tile, Face]]:
        """The turns worth a look: those that the crew's routes need, and those that break the rival's."""
        for route in self.routes(position, position.actor):
            changes = [(tile, face) for tile, face in route.tiles if face != position.tiles[tile] or face < 0]
            yield from changes[: 1 if HIDDEN in dict(changes).values() else None]
        if self.level == "hard":
            aboard, attack = self.routes(position, 1 - position.actor)
            for route in (aboard, attack) if self.rivalry(position, position.actor) > 0 else (attack,):
                if route.cost < 4 * STEP:
                    yield from self.turns(position, [tile for tile, _face in route.tiles])

    def turns(self, position: P, tiles: list[Tile]) -> Iterator[tuple[Tile, Face]]:
        for tile in tiles:
            if position.tiles[tile] != HIDDEN:
                yield from ((tile, face) for face in position.faces(tile))

    def best_face(self, position: P, tile: Tile) -> tuple[float, Face]:
        faces = position.faces(tile)
        self.rng.shuffle(faces)
        tried = [(self.worth(position.laid(tile, face), position.turn), face) for face in faces]
        return max(tried, key=lambda pair: pair[0])

    def _answer(self, position: P) -> Move:
        """Object if the turn that the rival has in mind would hurt."""
        if self.level == "easy":
            return OBJECT if self.rng.random() < 0.25 else ALLOW
        crew, wary = position.actor, replace(self, level="hard")
        face = self.best_face(position, position.tile)[1]
        turned = replace(position, tiles=put(position.tiles, position.tile, face)).resumed(spent=1)
        harm = wary.worth(position.resumed(spent=1), crew) - wary.worth(turned, crew)
        return OBJECT if harm > 0.04 * position.LOAD else ALLOW
