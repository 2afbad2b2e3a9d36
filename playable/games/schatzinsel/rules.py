"""Lay the forest, then race seven chests aboard. An objection may be contested with the dice."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from playable.core import Event, Move, Result, Risk, Setup, Who, _, added, most_points, ngettext, put, won_by
from playable.families.island.components import BOX
from playable.families.island.forest import (
    CAMPS,
    FACES,
    HIDDEN,
    KIND_NAMES,
    NAMES,
    NOWHERE,
    SHIPS,
    TILES,
    Island,
    Place,
    Tile,
    undrawn,
)
from playable.families.island.rules import (
    CREWS,
    DONE,
    DOUBLES,
    ENGLISH,
    PIRATES,
    ROUNDS,
    Expedition,
    Phase,
    Role,
)
from playable.families.island.telling import told, verdict

MEN = 5
CHESTS = {None: 6, "long": 8}  # for each camp; one more than that wins
YIELD, CONTEST = "yield", "contest"
BY_HAND, BY_LOT = "players", "chance"
LOTS = {f"{KIND_NAMES[face // 6]}{face % 6 + 1}": face for faces in FACES for face in faces}


@dataclass(frozen=True, slots=True)
class Race(Expedition):
    ISLAND: ClassVar[Island] = Island(BOX)
    LOAD: ClassVar[int] = 2

    goal: int = 7
    by_lot: bool = False  # chance lays the forest
    on_arrow: bool = False  # the man put out at the start of this turn has yet to leave
    walked: bool = False  # a man has moved in this turn
    landed: tuple[bool, ...] = (False, False)  # the crew's one man on the island came from its ship

    @property
    def laying(self) -> bool:
        return HIDDEN in self.tiles

    def outlets(self, crew: Role) -> list[Place]:
        if self.camp[crew]:
            gone = crew == self.turn and self.phase is not Phase.THROW and not self.on_arrow
            return [] if gone and not self.laying else [CAMPS[crew]]
        return [SHIPS[crew]] if self.aboard[crew] and not self.in_forest(crew) else []

    def moves(self) -> list[Move]:
        if self.phase is Phase.PLACE:
            return [name for name, tile in TILES.items() if self.tiles[tile] == HIDDEN]
        if self.phase is Phase.DRAW and self.by_lot:
            left = undrawn(self.tiles)
            return [lot for lot in LOTS if lot[:-1] in left]
        return [YIELD, CONTEST] if self.phase is Phase.INSIST else Expedition.moves(self)

    def odds(self) -> list[int] | None:
        if self.phase is Phase.DRAW and self.by_lot:
            left = undrawn(self.tiles)
            return [left[lot[:-1]] * 6 // len(FACES[LOTS[lot] // 6]) for lot in self.moves()]
        return Expedition.odds(self)

    def options(self) -> list[Move]:
        steps = self.steps(self.turn, self.starts(self.turn))
        if self.walked or not steps:  # Ruling: moving a man is compulsory only where it is possible.
            return [*steps, *self.turnable(), DONE]
        return steps + self.turnable() if self.actions > 1 else steps

    def play(self, move: Move) -> Self:
        match self.phase:
            case Phase.DRAW if self.by_lot:
                return self.laid(self.tiles.index(HIDDEN), LOTS[move])
            case Phase.PLACE:
                return replace(self, phase=Phase.HOLD, tile=TILES[move])
            case Phase.INSIST if move == YIELD:
                return replace(self, barred=self.tile).resumed()
            case Phase.INSIST:
                return replace(self, phase=Phase.QUARREL)
            case Phase.QUARREL if move not in DOUBLES:
                return replace(self.showing(move), actor=1 - self.actor)
            case Phase.QUARREL if DOUBLES[move] == self.turn:
                return replace(self.showing(move), phase=Phase.HOLD, actor=self.turn)
            case Phase.QUARREL:
                return replace(self.showing(move), barred=self.tile).resumed(spent=1)
            case _:
                return Expedition.play(self, move)

    def begun(self) -> Self:
        actions = self.dice.count(self.turn)
        return replace(self, actions=actions, on_arrow=self.camp[self.turn] > 0, walked=False).resumed()

    def leaving(self, start: Place, end: Place) -> Self:
        crew = self.actor
        landed = start == SHIPS[crew] or (self.landed[crew] and end != SHIPS[crew])
        on_arrow = self.on_arrow and start != CAMPS[crew]
        return replace(self, walked=True, on_arrow=on_arrow, landed=put(self.landed, crew, landed))

    def boarded(self, crew: Role) -> Self:
        return self.shipped(crew, crew, self.LOAD) if self.store[crew] else self._plundered(crew)

    def _plundered(self, crew: Role) -> Self:
        """One chest from the rival's camp, or failing that from the rival's ship."""
        if self.store[1 - crew]:
            return self.shipped(1 - crew, crew)
        if not self.cargo[1 - crew]:
            return self
        return replace(self, cargo=added(added(self.cargo, 1 - crew, -1), crew))

    def opposed(self) -> Self:
        return replace(self, phase=Phase.INSIST)

    def turned(self, tile: Tile) -> Self:
        if self.actions:
            return self.resumed(spent=1)
        if self.laying:
            return replace(self, phase=Phase.DRAW, turn=1 - self.turn, actor=1 - self.turn, tile=NOWHERE)
        return replace(self, phase=Phase.THROW, turn=ENGLISH, actor=ENGLISH, tile=NOWHERE)

    def fought(self, winner: Role) -> Self:
        after = replace(
            self._plundered(winner),
            camp=added(self.camp, winner, not self.landed[winner]),
            aboard=added(self.aboard, winner, self.landed[winner]),
            landed=put(self.landed, 1 - winner, False),
        )
        return after.advancing(winner) if winner == self.attacker else after.resumed()

    def ended(self) -> Self:
        return self.handed_to(1 - self.turn)

    def risks(self) -> list[Risk]:
        if self.phase is Phase.QUARREL:
            return [self.thrown_for(self.turn, _("losing a dispute"))]
        return Expedition.risks(self)

    def result(self) -> Result | None:
        if max(self.cargo) >= self.goal:
            return won_by(self.cargo.index(max(self.cargo)), _("{n} chests are aboard.", n=self.goal))
        if self.rounds < ROUNDS:
            return None
        reason = _("After {n} rounds, the chests aboard decide.", n=ROUNDS)
        return replace(most_points(self.cargo, reason), ending="limit")

    def events(self, move: Move) -> list[Event]:
        who, tile = Who(self.turn), NAMES[self.tile]
        if self.phase is Phase.DRAW and self.by_lot:
            last = self.tiles.count(HIDDEN) == 1
            return [Event(_("The forest is laid by lot.") if last else None, pause=60)]
        if self.phase is Phase.PLACE:
            return [Event(spots=(move,), pause=200)]
        if self.phase is Phase.INSIST:
            if move == YIELD:
                return [Event(_("{who} gives way, and keeps the action.", who=who))]
            return [Event(_("{who} contests the objection.", who=who))]
        events = told(self, move) + verdict(self, move)
        if self.phase is Phase.QUARREL and move in DOUBLES:
            won = _("{who} wins the dispute, and must turn {tile}.", who=who, tile=tile)
            lost = _("{who} loses the dispute, and the action.", who=who)
            events.append(Event(won if DOUBLES[move] == self.turn else lost, pause=900))
        if self.phase is Phase.DUEL or move.endswith("ship"):
            events += self._loading(self.play(move))
        return events

    def _loading(self, after: "Race") -> list[Event]:
        events = []
        for crew in CREWS:
            who, count = Who(crew), after.cargo[crew] - self.cargo[crew]
            if count <= 0:
                continue
            if after.store[crew] < self.store[crew]:
                text = ngettext("{who} loads {n} chest.", "{who} loads {n} chests.", count, who=who)
            elif after.store != self.store:
                text = _("{who} takes a chest from the enemy’s camp.", who=who)
            else:
                text = _("{who} takes a chest from the enemy’s ship.", who=who)
            events.append(Event(text, pause=1100))
        return events


def start(setup: Setup) -> Race:
    chests = CHESTS[setup.variant]
    return Race(
        (MEN, MEN),
        (chests, chests),
        phase=Phase.DRAW,
        turn=PIRATES,
        actor=PIRATES,
        goal=chests + 1,
        by_lot=setup.options["forest"] == BY_LOT,
    )
