"""What a game declares about itself, and the set-up of one playing of it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from playable.core.errors import InputError, quoted, unknown
from playable.core.formats import Format
from playable.core.position import Move, Position, Result, Seat
from playable.core.text import Text, _
from playable.core.thinking import Budget, Observation

if TYPE_CHECKING:
    from playable.core.race import Race
    from playable.core.session import Session
    from playable.scene import Look, Scene

Choice = int | str
MAX_POSITION_LENGTH = 2_000


@dataclass(frozen=True, slots=True)
class Side:
    """How a seat is known at the table: a singular name, and its piece drawn within ±20 units."""

    name: Text
    badge: str


@dataclass(frozen=True, slots=True)
class Option:
    """Something that the players agree on before they start, such as a track's length."""

    label: Text
    choices: Mapping[int, Text] | Mapping[str, Text]
    default: Choice
    offered: bool = True  # False if only records set it, so that the set-up panel leaves it out


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything but the moves. `Game.setup` makes a checked one."""

    players: int
    variant: str | None = None
    options: Mapping[str, Choice] = field(default_factory=dict)
    position: str | None = None  # where play starts, in the game's own notation
    rules: int = 1


class Known(NamedTuple):
    """All that the rules let one seat learn from a move. `Known()` is nothing, `Known(move)` an open move."""

    move: Move = ""  # as much of it as the seat may know
    revealed: Hashable = None  # what else comes out, such as an earlier secret
    glimpsed: Hashable = None  # shown once, and kept in no log or view


@dataclass(frozen=True, eq=False)
class Game:
    """A game's module holds one of these, named GAME."""

    id: str
    start: Callable[[Setup], Position]
    picture: "Callable[[Any, Look], Scene]"  # of a view
    sides: Sequence[Side] | Callable[[Setup], Sequence[Side]]  # in seat order; spare ones are ignored
    players: tuple[int, ...] = (2,)
    usual_players: int | None = None  # the table that the page lays first, if not the smallest
    partners: bool = False  # at a table of four, opposite seats play together
    together: bool = False  # the whole table wins or loses as one
    variants: Mapping[str, Text] = field(default_factory=dict)
    options: Mapping[str, Option] = field(default_factory=dict)
    read_position: Callable[[str, Setup], Position] | None = None
    rules: int = 1  # raised when components change; `start` keeps serving the older ones
    move_limit: int | None = None
    # The game's own rule on positions that come again, in place of the draw at the third time.
    repetition: "Callable[[Session], Result | None] | None" = None
    formats: Sequence[Format] = ()
    puzzles: str | None = None  # of a solitaire: the option that chooses one. The page keeps those solved.
    showcase: str = ""  # moves that lead to the catalog's picture of the game

    luck: bool = False  # chance moves
    interruption: Text | None = None  # the standing button, where seats may act out of turn
    race: "Race | None" = None  # where several seats may move at once, in real time
    choices: bool = True  # False where no decision matters: no levels, no hint
    # Given by games with secrets alone: a whole world that fits what one seat has seen.
    imagine: Callable[[Observation, Random], Position] | None = None
    # What a seat, or None for an onlooker, learns from a move, chance's too. It is written from the rules,
    # never from `events` or `view`, which the leak test holds to it.
    known: Callable[[Any, Move, Seat | None], Known] | None = None
    curtain: bool = True  # False where no seat knows more than the others have been shown
    # A quick, plausible move for playouts. It must use only what the mover may know.
    policy: Callable[[Any, Random], Move] | None = None
    # The game's own player at a level. None leaves the move to the generic ones, and so does an
    # observation, which they then see instead.
    bot: Callable[[Observation, str, Random, Budget], Move | Observation | None] | None = None
    effort: int = 6_000  # positions that `hard` looks at for one move of a `match`

    @property
    def secrets(self) -> bool:
        return self.imagine is not None

    @property
    def by_link(self) -> bool:
        """Whether people can play it by sending links to and fro."""
        return not (self.secrets or self.race)

    @property
    def pure(self) -> bool:
        """No chance and no secrets: a third repetition draws, and two players can be solved."""
        return not (self.luck or self.secrets)

    def setup(
        self,
        players: int | None = None,
        variant: str | None = None,
        extras: Mapping[str, object] | None = None,
        rules: int | None = None,
    ) -> Setup:
        """A checked set-up. `extras` is a record's `setup`: options, and perhaps a position."""
        extras = dict(extras or {})
        position = extras.pop("position", None)
        if position is not None and (not isinstance(position, str) or len(position) > MAX_POSITION_LENGTH):
            raise InputError(_("A position is a text of at most {n} characters.", n=MAX_POSITION_LENGTH))
        if rules is not None and not 1 <= rules <= self.rules:
            raise InputError(_("This release does not have rules {n} of {game}.", n=rules, game=self.id))
        return Setup(
            self._checked_players(players),
            self._checked_variant(variant),
            self._checked_options(extras),
            position,
            rules or self.rules,
        )

    def sides_at(self, setup: Setup) -> Sequence[Side]:
        return (self.sides(setup) if callable(self.sides) else self.sides)[: setup.players]

    def first_position(self, setup: Setup) -> Position:
        if setup.position is None:
            return self.start(setup)
        if self.read_position is None:
            raise InputError(_("{game} has no notation for positions: give the moves.", game=self.id))
        return self.read_position(setup.position, setup)

    def _checked_players(self, players: int | None) -> int:
        if players is not None and players not in self.players:
            counts = ", ".join(map(str, self.players))
            raise InputError(
                _("{game} is for {counts} players, not {n}.", game=self.id, counts=counts, n=quoted(players))
            )
        return players or self.players[0]

    def _checked_variant(self, variant: str | None) -> str | None:
        if not variant or variant in self.variants:
            return variant or None
        if not self.variants:
            raise InputError(_("{game} has no variants, so no “{name}”.", game=self.id, name=quoted(variant)))
        raise unknown(_("variant"), variant, self.variants)

    def _checked_options(self, given: Mapping[str, object]) -> dict[str, Choice]:
        chosen = {name: option.default for name, option in self.options.items()}
        for name, value in given.items():
            if name not in self.options:
                raise unknown(_("set-up option"), name, [*self.options, "position"])
            # Forms and addresses give every value as text.
            choices: dict[str, Choice] = {str(choice): choice for choice in self.options[name].choices}
            if str(value) not in choices:
                raise InputError(
                    _(
                        "“{name}” cannot be {value}. It may be: {choices}.",
                        name=name,
                        value=quoted(value),
                        choices=", ".join(choices),
                    )
                )
            chosen[name] = choices[str(value)]
        return chosen
