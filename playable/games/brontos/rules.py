"""Each bite pushes the last mouthful out of the head. Name its colour first, or lose it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from playable.core import (
    CHANCE,
    PASS,
    Cell,
    Cells,
    Event,
    Grid,
    Move,
    Position,
    Reckoning,
    Result,
    Seat,
    Setup,
    Text,
    Who,
    _,
    added,
    members,
    most_points,
    ngettext,
    put,
)
from playable.core.board import ORTHOGONAL

Colour = int  # seat n has colour n

# Reconstruction: one lily for each piece of food, and the three lilies nearest to each corner.
POND = Grid(6, 6)
NEIGHBOURS = POND.reach(ORTHOGONAL)
ENTRIES = tuple(map(POND.cells, ("a1 a2 b1", "a6 a5 b6", "f6 f5 e6", "f1 f2 e1")))
CORNERS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}

COLOURS = ("red", "blue", "yellow", "green")
FRUITS = (_("a red apple"), _("a blue plum"), _("a yellow banana"), _("a green pear"))
EACH, STEPS, OWN_WORTH = 9, 3, 5
ASHORE, EMPTY, HIDDEN = -1, -1, -2
SCATTER, STOP = "scatter", "stop"
LOTS = tuple(f"{colour}-starts" for colour in COLOURS)
MIDDLES, UNDRAWN = tuple(f"{colour}-middle" for colour in COLOURS[:3]), -1
GLIMPSE = 1400  # milliseconds


class Bite(NamedTuple):
    seat: Seat
    earlier: int  # how many mouthfuls that head had taken before
    colour: Colour


def worth(colour: Colour, seat: Seat) -> int:
    return OWN_WORTH if colour == seat else 1


@dataclass(frozen=True, slots=True)
class Swamp(Position):
    heads: tuple[Cell, ...]
    mouths: tuple[Colour, ...]
    bites: tuple[int, ...]
    bodies: tuple[tuple[Colour, ...], ...]
    food: tuple[Colour, ...] = (EMPTY,) * len(POND.names)
    spilt: tuple[tuple[Seat, Colour], ...] = ()
    laid: int = 0
    scattering: int = 0  # a bit for each seat that leaves its laying to chance
    middle: Seat = 1  # of three players, the one whose corner lies between the other two
    begun: bool = False
    turn: Seat = 0
    steps: int = 0
    biting: Colour = EMPTY  # only in a moment: what the mover's jaws are closing on
    leaving: Colour = EMPTY  # only in a moment: what has just come out of the mover's head

    @property
    def laying(self) -> bool:
        return self.laid < len(self.food)

    @property
    def drawing_lots(self) -> bool:
        """Ruling: moving first is an advantage, so lots are drawn for it once the food is laid."""
        return not (self.laying or self.begun)

    @property
    def corners(self) -> tuple[int, ...]:
        """Ruling: the middle corner of three is the best, so lots are drawn for it before the laying."""
        corners = CORNERS[len(self.heads)]
        shift = 0 if self.middle == UNDRAWN else 1 - self.middle
        return corners[shift:] + corners[:shift]

    @property
    def mover(self) -> Seat:
        scattered = self.laying and self.scattering >> self.turn & 1
        return CHANCE if scattered or self.drawing_lots or self.middle == UNDRAWN else self.turn

    @property
    def to_lay(self) -> Colour:
        """Ruling: each lays the rivals' colours in rotation, then a share of those that nobody plays."""
        players = len(self.heads)
        if self.laid < EACH * players:
            return (self.turn + 1 + self.laid // players % (players - 1)) % players
        return players + self.turn % (len(COLOURS) - players)

    def reach(self, start: Cell) -> Cells:
        """Where the mover's head could step from here."""
        near = ENTRIES[self.corners[self.turn]] if start == ASHORE else NEIGHBOURS[start]
        return near & ~sum(
            1 << at for seat, at in enumerate(self.heads) if seat != self.turn and at != ASHORE
        )

    def moves(self) -> list[Move]:
        if self.middle == UNDRAWN:
            return list(MIDDLES)
        if self.laying:
            bare = [name for name, colour in zip(POND.names, self.food, strict=True) if colour == EMPTY]
            return bare if self.mover == CHANCE else [*bare, SCATTER]
        if self.drawing_lots:
            return list(LOTS[: len(self.heads)])
        moves = []
        for lily in members(self.reach(self.heads[self.turn])):
            name = POND.names[lily]
            moves += [f"{name}-{colour}" for colour in COLOURS] if self._must_name(lily) else [name]
        return [*moves, STOP] if self.steps else moves or [PASS]

    def _must_name(self, lily: Cell) -> bool:
        return self.food[lily] != EMPTY and self.mouths[self.turn] != EMPTY

    def play(self, move: Move) -> "Swamp":
        if move in MIDDLES:
            return replace(self, middle=MIDDLES.index(move))
        if move in LOTS:
            return replace(self, begun=True, turn=LOTS.index(move))
        if move == SCATTER:
            return replace(self, scattering=self.scattering | 1 << self.turn)
        if move in (STOP, PASS):
            return self._next_turn()
        name, _dash, named = move.partition("-")
        lily, seat = POND.index[name], self.turn
        if self.laying:
            return replace(self, food=put(self.food, lily, self.to_lay), laid=self.laid + 1)._next_turn()
        after, old = self._stepped(lily), self.mouths[seat]
        if named and named != COLOURS[old]:
            return replace(after, spilt=(*self.spilt, (seat, old)))._next_turn()
        if named:
            after = replace(after, bodies=put(self.bodies, seat, (*self.bodies[seat], old)))
        return after._next_turn() if after.steps == STEPS else after

    def _stepped(self, lily: Cell) -> "Swamp":
        seat = self.turn
        moved = replace(self, heads=put(self.heads, seat, lily), steps=self.steps + 1)
        if self.food[lily] == EMPTY:
            return moved
        mouths, bites = put(self.mouths, seat, self.food[lily]), added(self.bites, seat)
        return replace(moved, food=put(self.food, lily, EMPTY), mouths=mouths, bites=bites)

    def _next_turn(self) -> "Swamp":
        return replace(self, turn=(self.turn + 1) % len(self.heads), steps=0)

    @property
    def grazed(self) -> bool:
        return not self.laying and max(self.food) == EMPTY

    @property
    def revealed(self) -> bool:
        return self.grazed and self.biting == self.leaving == EMPTY

    def totals(self) -> list[int]:
        """Ruling: at the end the piece in a head scores too."""
        return [
            sum(worth(colour, seat) for colour in (*body, mouth) if colour not in (EMPTY, HIDDEN))
            for seat, (body, mouth) in enumerate(zip(self.bodies, self.mouths, strict=True))
        ]

    def result(self) -> Result | None:
        return self.result_at_limit() if self.grazed else None

    def result_at_limit(self) -> Result:
        totals = self.totals()
        return most_points(totals, _("The best meal is worth {n}.", n=max(totals)))

    def reckoning(self) -> Reckoning:
        sums = []
        for seat, total in enumerate(self.totals()):
            own = OWN_WORTH * (*self.bodies[seat], self.mouths[seat]).count(seat)
            sums.append(
                _(
                    "has {total}: {own} from its own colour, {rest} from others.",
                    total=total,
                    own=own,
                    rest=total - own,
                )
            )
        held = tuple(
            _("{fruit} for {who}", fruit=FRUITS[colour], who=Who(seat))
            for seat, colour in enumerate(self.mouths)
            if colour != EMPTY
        )
        return Reckoning(
            sums, [_("What was still in a head counts too: {fruits}.", fruits=held)] if held else []
        )

    def view(self, seat: Seat | None) -> "Swamp":
        """Nobody sees into a head, not even its owner, until the game is over."""
        if self.revealed:
            return self
        return replace(self, mouths=tuple(EMPTY if colour == EMPTY else HIDDEN for colour in self.mouths))

    def events(self, move: Move) -> list[Event]:
        who = Who(self.turn)
        if move in MIDDLES:
            told = _("Lots are drawn: {who} takes the middle corner.", who=Who(MIDDLES.index(move)))
            return [Event(told, pause=1500)]
        if move in LOTS:
            return [Event(_("Lots are drawn: {who} begins.", who=Who(LOTS.index(move))), pause=1500)]
        if move == PASS:
            return list(Position.events(self, move))
        if move == SCATTER:
            return [Event(_("{who} scatters the food at random.", who=who), pause=100)]
        if move == STOP:
            return [Event(_("{who} stops for a rest.", who=who), pause=400)]
        name, _dash, named = move.partition("-")
        if self.laying:
            # A log of the laying would tell what was eaten on each lily.
            told = _("{who} lays {fruit} on {lily}.", who=who, fruit=FRUITS[self.to_lay], lily=name)
            return [
                Event(spots=(name,)),
                Event(told, pause=60 if self.mover == CHANCE else 180, fleeting=True),
            ]
        if self.food[POND.index[name]] == EMPTY:
            return [Event(_("{who} wades to {lily}.", who=who, lily=name), (name,), pause=400)]
        return self._meal(name, named)

    def _meal(self, name: str, named: str) -> list[Event]:
        seat, who, lily = self.turn, Who(self.turn), POND.index[name]
        new, old = self.food[lily], self.mouths[seat]
        stepped = self._stepped(lily)
        told = _("{who} bites into {fruit}.", who=who, fruit=FRUITS[new])
        bite = Bite(seat, self.bites[seat], new)
        events = [
            Event(
                told,
                moment=replace(stepped, biting=new),
                pause=GLIMPSE,
                fleeting=True,
                reveals=True,
                fact=bite,
            ),
            Event(_("{who} feeds on {lily}.", who=who, lily=name), (name,), pause=350),
        ]
        if not named:
            return events
        if named == COLOURS[old]:
            verdict = ngettext(
                "{who} remembers {fruit}: {n} point.",
                "{who} remembers {fruit}: {n} points.",
                worth(old, seat),
                who=who,
                fruit=FRUITS[old],
            )
        else:
            verdict = _("{who} is wrong: it was {fruit}, and it is lost.", who=who, fruit=FRUITS[old])
        shown = Event(verdict, moment=replace(stepped, leaving=old), pause=900)
        return [*events, shown, Event(pause=200)]

    def objection(self, move: Move) -> Text | None:
        name, _dash, named = move.partition("-")
        if self.mover == CHANCE:
            return None
        if move == STOP and not self.laying:
            return _("Take at least one step first.")
        if name not in POND.index:
            return None
        lily = POND.index[name]
        if self.laying:
            return _("Name one bare lily.")
        if not self.reach(self.heads[self.turn]) >> lily & 1:
            return _("Step to a free lily next to your head, or next to your corner at the start.")
        if self._must_name(lily):
            return _(
                "Add the colour in your head: red, blue, yellow or green, as in {move}.", move=name + "-red"
            )
        return _("Nothing comes out on that step, so there is no colour to name.") if named else None


def start(setup: Setup) -> Swamp:
    players = setup.players
    swamp = Swamp((ASHORE,) * players, (EMPTY,) * players, (0,) * players, ((),) * players)
    # Under the first rules the middle corner was always Blue's.
    return replace(swamp, middle=UNDRAWN) if players == 3 and setup.rules > 1 else swamp
