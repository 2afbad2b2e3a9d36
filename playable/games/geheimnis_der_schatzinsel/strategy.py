"""The crews' captain, who must also free prisoners; and the islanders, who close rings and spoil routes."""

from collections.abc import Iterator
from random import Random

from playable.core import Budget, Move, Observation, put
from playable.families.island.forest import (
    EXITS,
    FACES,
    HIDDEN,
    NAMES,
    NOWHERE,
    STOPS,
    Edge,
    Face,
    Tile,
    Tiles,
)
from playable.families.island.routes import STEP
from playable.families.island.rules import CREWS, DONE, NOBODY, Phase, Role, way
from playable.families.island.strategy import Captain
from playable.games.geheimnis_der_schatzinsel.rules import HOME, ISLANDERS, ROLES, Secret

FORESIGHT = {"easy": 1, "medium": 2, "hard": 3}  # the most turns in a trap that each level sees
VICTORY, MAN = 2.0, 0.15  # in sacks: a man is a point too, but none that the islanders lose
PATIENCE = 4  # with more sacks than this in the camps, a shared first place is not worth taking yet
Plan = list[tuple[Tile, Face]]


class Digger(Captain[Secret]):
    def wealth(self, position: Secret, crew: Role) -> float:
        rival = 1 - crew
        value = position.cargo[crew] - self.rivalry(position, crew) * position.cargo[rival]
        value += MAN * (position.points(crew) - position.cargo[crew])
        value += (1 - MAN) * position.crewmen()  # a man eaten is a whole point lost
        if self.level != "easy" and position.decided() and position.game + 1 == position.games:
            totals = position.totals()  # an end that comes too soon is the islanders' win
            first = totals[position.seat(crew)] == max(totals)
            if first and totals.count(max(totals)) == 1:
                value += VICTORY
            elif not first or sum(position.store) > PATIENCE:
                value -= VICTORY
        if position.prisoner != NOWHERE and position.quarry == crew:
            shut = bool(position.ring(position.prisoner))
            stuck = shut or not position.steps(crew, [position.prisoner])
            value -= 0.9 if position.actions < 1 + stuck else 0.3 + 0.3 * stuck
        return value

    def stake(self, position: Secret) -> float:
        return 1 + 2 * MAN

    def rivalry(self, position: Secret, crew: Role) -> float:
        """Each sack shipped is one fewer for the islanders, so a rival who is not about to win is an ally."""
        return 0.6 if position.cargo[1 - crew] > max(position.cargo[crew], 4) else -0.2

    def load(self, position: Secret, crew: Role) -> float:
        return 1.0 if position.store[crew] else 0.0

    def choose(self, position: Secret) -> Move:
        if position.phase is Phase.ACT and HOME in position.moves() and not position.camp[position.turn]:
            return HOME
        return super().choose(position)

    def choices(self, position: Secret) -> list[Move]:
        return [move for move in position.moves() if move != HOME]

    def ideas(self, position: Secret) -> Iterator[tuple[Tile, Face]]:
        if position.must_escape():
            yield from self.turns(position, [edge // 6 for edge in position.ring(position.prisoner)])
        yield from super().ideas(position)


def trap(position: Secret, tiles: Tiles, turns: int, budget: Budget) -> Plan | None:
    """The fewest turns of tiles, within so many, that shut a hunted man in a ring."""
    beyond = position.ISLAND.beyond

    def close(at: Edge, home: Edge, lying: dict[Tile, Face], left: int) -> Plan | None:
        """Follow the path from `at`, trying each tile that it has not crossed yet another way round."""
        lying = dict(lying)
        while at >= 0 and at != home and tiles[at // 6] != HIDDEN:
            tile, side = divmod(at, 6)
            if left and tile not in lying and position.men[tile] == NOBODY and budget.spend(0):
                for face in FACES[tiles[tile] // 6]:
                    if face != tiles[tile]:
                        onward = beyond[at - side + EXITS[face][side]]
                        if (plan := close(onward, home, lying | {tile: face}, left - 1)) is not None:
                            return [(tile, face), *plan]
            at = beyond[at - side + EXITS[lying.setdefault(tile, tiles[tile])][side]]
        return [] if at == home and not left else None

    for depth in range(1, turns + 1):
        for stop, man in enumerate(position.men):
            if man == position.quarry:
                back, ahead = (6 * stop + side for side in STOPS[tiles[stop]])
                if plan := close(beyond[ahead], back, {}, depth):
                    return plan
    return None


class Islander(Digger):
    """Traps a man if it sees how. Otherwise it lengthens the crews' ways aboard, which keeps gold ashore."""

    def choose(self, position: Secret) -> Move:
        hunting = position.prisoner == NOWHERE
        depth = min(position.actions, FORESIGHT[self.level])
        if position.phase is Phase.HOLD:
            return way(self._face(position, depth if hunting else 0))
        if hunting and (plan := trap(position, position.tiles, depth, self.budget)):
            return NAMES[plan[0][0]]
        crossed = [tile for crew in CREWS for tile, _face in self.routes(position, crew)[0].tiles]
        free = [tile for tile in dict.fromkeys(crossed) if position.men[tile] == NOBODY]
        free = [tile for tile in free if position.tiles[tile] != HIDDEN]
        if self.level != "hard":
            free = self.rng.sample(free, min(len(free), FORESIGHT[self.level]))
        if self.level == "easy":
            return NAMES[free[0]] if free and hunting and self.rng.random() < 0.6 else DONE
        tried = [(self.best_face(position, tile)[0], NAMES[tile]) for tile in free if self.budget.spend(0)]
        return max([(self.worth(position, ISLANDERS) + 0.001, DONE), *tried])[1]

    def _face(self, position: Secret, depth: int) -> Face:
        tile, faces = position.tile, position.faces(position.tile)
        for turns in range(depth):
            for face in faces:
                tiles = put(position.tiles, tile, face)
                if position.laid(tile, face).prisoner != NOWHERE or trap(position, tiles, turns, self.budget):
                    return face
        return self.rng.choice(faces) if self.level == "easy" else self.best_face(position, tile)[1]

    def worth(self, position: Secret, crew: Role) -> float:
        self.budget.spend()
        best = max(map(position.points, ROLES[:ISLANDERS]))
        value = 3.0 * (position.prisoner != NOWHERE and bool(position.ring(position.prisoner)))
        for other in CREWS:
            distance = self.routes(position, other)[0].cost / STEP
            value -= self.load(position, other) * (1.5 if position.points(other) == best else 1) / distance
        return value


def bot(seen: Observation[Secret], level: str, rng: Random, budget: Budget) -> Move:
    player = Islander if seen.view.actor == ISLANDERS else Digger
    return player(level, rng, budget).choose(seen.view)
