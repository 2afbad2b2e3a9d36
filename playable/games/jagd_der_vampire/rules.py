"""The open table, and its one secret: which tower holds the tomato."""

from dataclasses import dataclass, replace

from playable.core import (
    CHANCE,
    Event,
    Move,
    Narrated,
    Pick,
    Reckoning,
    Result,
    Risk,
    Seat,
    Setup,
    Tell,
    Text,
    Who,
    _,
    most_points,
    won_by,
)
from playable.games.jagd_der_vampire import box
from playable.games.jagd_der_vampire.referee import Referee
from playable.games.jagd_der_vampire.table import THROWING, Table, Task, Vampire


@dataclass(frozen=True, slots=True)
class Sight:
    """The table, and what one seat has seen inside the towers."""

    table: Table
    onions: tuple[int, ...]
    tomato: int | None


@dataclass(frozen=True, slots=True)
class Hunt(Narrated):
    table: Table
    tomato: int = 0

    @property
    def mover(self) -> Seat:
        return self.table.mover

    def moves(self) -> list[Move]:
        return self.table.moves()

    def odds(self) -> list[int] | None:
        kind = self.table.task.kind
        if kind in THROWING:
            return list(box.THROWS.values())
        return list(self.table.deck().values()) if kind in ("draw", "refill") else None

    def picks(self, move: Move) -> tuple[Pick, ...]:
        verb, *aim = move.split("-")
        if verb == box.GLOVE and aim:
            return verb, "-".join(aim)
        if verb == "discard":
            return tuple(aim)
        return (verb, *aim) if verb == box.BRIDGE else (move,)

    def apply(self, move: Move, tell: Tell) -> "Hunt":
        tomato = int(move.removeprefix("tomato-")) if self.table.task.kind == "hide" else self.tomato
        return Hunt(Referee(tomato, tell, Hunt).carry_out(self.table, move), tomato)

    def events(self, move: Move) -> list[Event]:
        """A move that lets out a secret is news as a whole, to whoever is next at a shared screen."""
        events = Narrated.events(self, move)
        reveals = any(event.reveals for event in events)
        return [replace(event, reveals=reveals) for event in events]

    def risks(self) -> list[Risk]:
        table, (kind, seat, _n) = self.table, self.table.task
        if kind in ("toll", "bail"):
            dear = [f"{red}+{black}" for red, black in box.THROWS if red + black > table.means()]
            return [Risk(seat, _("too high a toll or bail"), dear)]
        if kind != "open" or self.tomato in table.me.peeked:
            return []
        unseen = [f"tower-{n}" for n in box.TOWERS if n not in table.opened + table.me.peeked]
        onions = [move for move in unseen if move != f"tower-{self.tomato}"]
        return [Risk(seat, _("finding an onion"), onions, unseen)]

    def result(self) -> Result | None:
        table = self.table
        if table.task.kind != "over":
            return None
        if table.winner is not None:
            found = _("{who} has found the Great Tomato.", who=Who(table.winner))
            return won_by(table.winner, found, len(table.vampires))
        dawn = _("Dawn breaks after {n} rounds: the most onions win.", n=box.LAST_ROUND)
        return replace(most_points([vampire.onions for vampire in table.vampires], dawn), ending="limit")

    def reckoning(self) -> Reckoning:
        hidden = _("The Great Tomato was in tower {n}.", n=self.tomato)
        return Reckoning(secrets=[hidden] if self.tomato else [])

    def view(self, seat: Seat | None) -> Sight:
        table = self.table
        seen = table.opened + (() if seat is None else table.vampires[seat].peeked)
        if table.task.kind == "over":
            seen = box.TOWERS
        onions = tuple(tower for tower in box.TOWERS if tower in seen and tower != self.tomato)
        return Sight(table, onions, self.tomato if self.tomato in seen else None)

    def keeps_secrets(self, seat: Seat) -> bool:
        return any(tower not in self.table.opened for tower in self.table.vampires[seat].peeked)

    def objection(self, move: Move) -> Text | None:
        table, card = self.table, move.split("-")[0]
        if self.mover == CHANCE or table.task.kind != "turn":
            return None
        if move == box.COURT and box.MOAT not in table.bridges:
            return _("There is no bridge over the moat.")
        if move in box.COLOURS or move == box.COURT:
            return _("You cannot walk there this turn.")
        if card in box.DUELS:
            return _("A duel card is played only in a duel.")
        if card in box.MAGIC and card not in table.me.cards:
            return _("You hold no such magic card.")
        if card in box.MAGIC and table.played == box.CARDS_A_TURN:
            return _("You have played three magic cards this turn.")
        return None


def start(setup: Setup) -> Hunt:
    seats = range(setup.players)
    agenda = (
        Task("hide"),
        *(Task("draw", seat) for seat in seats for _card in range(box.FIRST_CARDS)),
        *[Task("refill")] * box.CARDS_ON_SHOW,
        *(Task("place", seat) for seat in seats),
    )
    return Hunt(Table((Vampire(),) * setup.players, agenda))
