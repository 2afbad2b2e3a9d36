"""What both islands agree on: throw for actions, walk from stop to stop, turn tiles, fight duels."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, Self

from playable.core import CHANCE, PASS, Move, Pick, Position, Risk, Seat, Text, _, added, put
from playable.families.island.forest import (
    CAMPS,
    FACES,
    HIDDEN,
    KIND_NAMES,
    NAMES,
    NOWHERE,
    SHIPS,
    TILES,
    UNEXPLORED,
    Edge,
    Face,
    Island,
    Place,
    Tile,
    Tiles,
    undrawn,
)

Role = int
ENGLISH, PIRATES, NOBODY = 0, 1, -1
CREWS = (ENGLISH, PIRATES)
Pair = tuple[int, ...]  # a count for each crew

CAMP, SHIP, DONE, ALLOW, OBJECT, LAY = "camp", "ship", "done", "allow", "object", "lay"
RED_DIE, BLACK_DIE = 4, 2  # red faces out of six
ROUNDS = 60  # Ruling: a game is scored as it stands after so many.


def chances(*dice: int) -> list[int]:
    """The weight of each number of red faces, from none to all."""
    weights = [1]
    for red in dice:
        weights = [a * (6 - red) + b * red for a, b in zip([*weights, 0], [0, *weights], strict=True)]
    return weights


FOUR_DICE = chances(RED_DIE, RED_DIE, BLACK_DIE, BLACK_DIE)
OWN_DICE = (chances(RED_DIE, RED_DIE), chances(BLACK_DIE, BLACK_DIE))
ODD_DICE = chances(RED_DIE, BLACK_DIE)
THROWS = [f"red{count}" for count in range(5)]
DOUBLES = {"red2": ENGLISH, "red0": PIRATES}


class Phase(Enum):
    THROW = auto()  # the four dice
    ACT = auto()
    ANSWER = auto()  # the rival may object to the tile pointed at
    INSIST = auto()  # give way to an objection, or contest it
    QUARREL = auto()  # the dice settle it
    DRAW = auto()  # a tile is seen for the first time
    PLACE = auto()  # it needs a space
    HOLD = auto()  # a tile is in hand, over its space
    DUEL = auto()
    ADVANCE = auto()  # a duel's winner may step again
    BETWEEN = auto()  # the games of a match


THROWN = (Phase.THROW, Phase.QUARREL, Phase.DUEL)


def way(face: Face) -> Move:
    return f"way{face % 6 + 1}"


def spot(place: Place) -> str:
    """How a place is written in a move."""
    return NAMES[place] if place >= 0 else CAMP if place in CAMPS else SHIP


def pick_of(place: Place) -> Pick:
    """A tile and its stop are pressed apart."""
    if place >= 0:
        return f"stop-{NAMES[place]}"
    return f"{CAMP}{CAMPS.index(place)}" if place in CAMPS else f"{SHIP}{SHIPS.index(place)}"


@dataclass(frozen=True, slots=True)
class Expedition(Position):
    """Each game fills in the methods at the end."""

    ISLAND: ClassVar[Island]
    LOAD: ClassVar[int]  # the treasure that one man brings aboard

    camp: Pair  # men
    store: Pair  # treasure in camp
    aboard: Pair = (0, 0)  # men
    cargo: Pair = (0, 0)  # treasure on the ship
    tiles: Tiles = UNEXPLORED
    men: tuple[Role, ...] = (NOBODY,) * len(NAMES)  # on each stop
    phase: Phase = Phase.THROW
    turn: Role = ENGLISH
    actor: Role = ENGLISH  # who decides or throws now, which may be out of turn
    actions: int = 0
    tile: Tile = NOWHERE  # pointed at, in hand, or fought on
    kind: int = 0  # of the tile in hand
    objected: bool = False  # in this turn
    barred: Tile = NOWHERE  # by that objection
    rounds: int = 0
    dice: tuple[Role, ...] = ()  # the colours last thrown
    throws: int = 0
    trail: tuple[Edge, ...] = ()  # of the last step

    @property
    def mover(self) -> Seat:
        return CHANCE if self.phase in THROWN or self.phase is Phase.DRAW else self.seat(self.actor)

    @property
    def attacker(self) -> Role:
        """In a duel the defender still holds the stop, and the attacker stands beside him."""
        return 1 - self.men[self.tile] if self.phase is Phase.DUEL else NOBODY

    def in_forest(self, crew: Role) -> int:
        return self.men.count(crew) + (self.attacker == crew)

    def ring(self, stop: Tile) -> tuple[Edge, ...]:
        return self.ISLAND.ring(self.tiles, stop)

    def starts(self, crew: Role) -> list[Place]:
        """Where this crew has a man who may walk."""
        return [tile for tile, man in enumerate(self.men) if man == crew] + self.outlets(crew)

    def steps(self, crew: Role, starts: list[Place]) -> list[Move]:
        """To a stop with no friend on it, or from a stop to the crew's own ship."""
        found = (
            f"{spot(start)}-{spot(end)}"
            for start in starts
            for end, _edges in self.ISLAND.walks(self.tiles, start)
            if (self.men[end] != crew if end >= 0 else end == SHIPS[crew] and start >= 0)
        )
        return list(dict.fromkeys(found))

    def turnable(self) -> list[Move]:
        return [name for name, tile in TILES.items() if self.men[tile] == NOBODY and tile != self.barred]

    def faces(self, tile: Tile) -> list[Face]:
        """The ways that a tile may be put down. One that is turned must change."""
        old = self.tiles[tile]
        return [face for face in FACES[self.kind if old == HIDDEN else old // 6] if face != old]

    def moves(self) -> list[Move]:
        match self.phase:
            case Phase.ACT:
                return self.options()
            case Phase.HOLD:
                return [way(face) for face in self.faces(self.tile)]
            case Phase.ANSWER:
                return [ALLOW, OBJECT]
            case Phase.ADVANCE:
                return [*steps, DONE] if (steps := self.steps(self.actor, [self.tile])) else [PASS]
            case Phase.DRAW:
                return list(undrawn(self.tiles))
            case _:
                return THROWS[: 5 if self.phase is Phase.THROW else 3]

    def odds(self) -> list[int] | None:
        if self.phase is Phase.DUEL:
            return OWN_DICE[self.actor]
        if self.phase is Phase.DRAW:
            return list(undrawn(self.tiles).values())
        return {Phase.THROW: FOUR_DICE, Phase.QUARREL: ODD_DICE}.get(self.phase)

    def risks(self) -> list[Risk]:
        if self.phase is not Phase.DUEL:
            return []
        return [self.thrown_for(self.attacker, _("defeat in an attack"))]

    def thrown_for(self, crew: Role, mishap: Text) -> Risk:
        """Two dice go back and forth until they show one colour."""
        defeats = [throw for throw, winner in DOUBLES.items() if winner != crew]
        return Risk(self.seat(crew), mishap, defeats, list(DOUBLES))

    def places(self, step: Move) -> tuple[Place, Place]:
        homes = {CAMP: CAMPS[self.actor], SHIP: SHIPS[self.actor]}
        start, end = (homes[name] if name in homes else TILES[name] for name in step.split("-"))
        return start, end

    def picks(self, move: Move) -> tuple[Pick, ...]:
        if self.phase is Phase.HOLD:
            return move, LAY
        return tuple(map(pick_of, self.places(move))) if "-" in move else (move,)

    def play(self, move: Move) -> Self:
        match self.phase:
            case Phase.THROW:
                return self.showing(move).begun()
            case Phase.DUEL if move in DOUBLES:
                return self.showing(move).fought(DOUBLES[move])
            case Phase.DUEL:
                return replace(self.showing(move), actor=1 - self.actor)
            case Phase.DRAW:
                phase = Phase.PLACE if self.tile == NOWHERE else Phase.HOLD
                return replace(self, phase=phase, kind=KIND_NAMES.index(move))
            case Phase.HOLD:
                return self.laid(self.tile, 6 * self.kind + int(move[-1]) - 1)
            case Phase.ANSWER if move == ALLOW:
                return replace(self, phase=Phase.HOLD, actor=self.turn)
            case Phase.ANSWER:
                return replace(self, objected=True, actor=self.turn).opposed()
            case Phase.ADVANCE if move in (DONE, PASS):
                return self.resumed()
            case _ if move == DONE:
                return self.ended()
            case _ if move in TILES:
                return self.pointed(TILES[move])
            case _:
                return self.stepped(*self.places(move))

    def showing(self, throw: Move) -> Self:
        red, count = int(throw[-1]), 4 if self.phase is Phase.THROW else 2
        dice = (ENGLISH,) * red + (PIRATES,) * (count - red)
        return replace(self, dice=dice, throws=self.throws + 1, trail=())

    def resumed(self, spent: int = 0) -> Self:
        """Back to the player whose turn it is, if any action is left."""
        after = replace(self, phase=Phase.ACT, actor=self.turn, actions=self.actions - spent, tile=NOWHERE)
        return after if after.actions else after.ended()

    def handed_to(self, role: Role) -> Self:
        return replace(
            self,
            phase=Phase.THROW,
            turn=role,
            actor=role,
            actions=0,
            objected=False,
            barred=NOWHERE,
            rounds=self.rounds + (role == ENGLISH),
        )

    def pointed(self, tile: Tile) -> Self:
        if self.tiles[tile] == HIDDEN:
            return replace(self, phase=Phase.DRAW, tile=tile, trail=())
        held = replace(self, phase=Phase.HOLD, tile=tile, kind=self.tiles[tile] // 6, trail=())
        if self.objected or self.turn not in CREWS:
            return held
        return replace(held, phase=Phase.ANSWER, actor=1 - self.turn)

    def laid(self, tile: Tile, face: Face) -> Self:
        return replace(self, tiles=put(self.tiles, tile, face)).turned(tile)

    def stepped(self, start: Place, end: Place) -> Self:
        crew = self.actor
        trail = min((walk.edges for walk in self.ISLAND.walks(self.tiles, start) if walk.end == end), key=len)
        after = replace(
            self.leaving(start, end),
            men=put(self.men, start, NOBODY) if start >= 0 else self.men,
            camp=added(self.camp, crew, -(start == CAMPS[crew])),
            aboard=added(self.aboard, crew, (end == SHIPS[crew]) - (start == SHIPS[crew])),
            actions=self.actions - (self.phase is Phase.ACT),
            trail=trail,
        )
        if end == SHIPS[crew]:
            return after.boarded(crew).resumed()
        if self.men[end] == NOBODY:
            return replace(after, men=put(after.men, end, crew)).resumed()
        return replace(after, phase=Phase.DUEL, tile=end)

    def shipped(self, source: Role, crew: Role, count: int = 1) -> Self:
        """Treasure from a camp to a ship, as far as there is any."""
        count = min(count, self.store[source])
        return replace(self, store=added(self.store, source, -count), cargo=added(self.cargo, crew, count))

    def advancing(self, winner: Role) -> Self:
        return replace(self, phase=Phase.ADVANCE, actor=winner, men=put(self.men, self.tile, winner))

    def objection(self, move: Move) -> Text | None:
        if self.phase is not Phase.ACT or move not in TILES:
            return None
        if self.men[TILES[move]] != NOBODY:
            return _("A tile with a man on it cannot be turned.")
        if TILES[move] == self.barred:
            return _("That tile was refused, and stays as it is for this turn.")
        return _("Your last action must move a man, since none has moved yet.")

    def seat(self, role: Role) -> Seat:
        return role

    def outlets(self, crew: Role) -> list[Place]:
        """The camp or the ship, if a man may set out from there."""
        raise NotImplementedError

    def options(self) -> list[Move]:
        """What an action may be spent on."""
        raise NotImplementedError

    def begun(self) -> Self:
        """The four dice have fallen."""
        raise NotImplementedError

    def leaving(self, start: Place, end: Place) -> Self:
        """What a game must note about a step that is about to be taken."""
        raise NotImplementedError

    def boarded(self, crew: Role) -> Self:
        raise NotImplementedError

    def opposed(self) -> Self:
        """The rival has objected."""
        raise NotImplementedError

    def turned(self, tile: Tile) -> Self:
        """A tile has been put down."""
        raise NotImplementedError

    def fought(self, winner: Role) -> Self:
        raise NotImplementedError

    def ended(self) -> Self:
        """The turn is over."""
        raise NotImplementedError
