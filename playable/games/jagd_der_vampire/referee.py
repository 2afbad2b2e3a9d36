"""Carries out a move and all that follows from it. Each rule takes the table, and gives it back changed."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, assert_never

from playable.core import Move, Position, Seat, Tell, put, without
from playable.core.telling import Facts, News
from playable.games.jagd_der_vampire import box, news
from playable.games.jagd_der_vampire.box import Card, Fate, Space
from playable.games.jagd_der_vampire.roads import routes
from playable.games.jagd_der_vampire.table import GIVE_UP, NO_CARD, RESTOCK, STAY, THROWING, Table, Task

WATCHING = (Task("watch"),)


class Referee(NamedTuple):
    tomato: int
    tell: Tell
    position: Callable[[Table, int], Position]  # of a table and the tomato

    def show(
        self,
        table: Table,
        say: Callable[Concatenate[Position, Facts], News],
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> None:
        """Tell something, with the table as it stands at that instant."""
        self.tell(lambda: say(self.position(table._replace(agenda=WATCHING), self.tomato), *facts, **named))

    def carry_out(self, table: Table, move: Move) -> Table:
        table = self.step(table, move)
        while (following := self.unasked(table)) is not None:
            table = following
        return table

    def unasked(self, table: Table) -> Table | None:
        """The next step, if there is nothing to decide in it."""
        if not table.agenda:
            return table.next_turn()
        kind, seat, n = table.task
        if kind in ("draw", "refill") and table.discards and not table.deck():
            self.tell(news.shuffled)
            return table._replace(discards=())
        if kind == "owe" and (table.me.bottles >= n or table.means() < n):
            return self.settle(table.done(), seat, n)
        if kind in ("turn", "over", "open", "owe", *THROWING):
            return None
        if (kind == "trim" and len(table.me.cards) <= box.MOST_CARDS) or not (moves := table.moves()):
            return table.done()
        forced = len(moves) == 1 and kind not in ("draw", "refill", "peek")
        return self.step(table, moves[0]) if forced else None

    def step(self, table: Table, move: Move) -> Table:
        """The first task on the agenda."""
        (kind, seat, n), table, what = table.task, table.done(), move.rpartition("-")[2]
        match kind:
            case "turn":
                return self.turn(table._replace(dice=()), seat, move)
            case "hide":
                self.tell(news.hidden)
                return table
            case "place":
                self.tell(news.starts, seat, move)
                return table.moved(seat, move)
            case "draw":
                self.tell(news.draws, seat, move, first_deal=not table.round)
                return table.given(seat, move)
            case "refill":
                self.tell(news.turned_up, move)
                return table._replace(shown=(*table.shown, move))
            case "trim" | "forfeit":
                self.tell(news.gives_back, seat, what)
                return table.discarded(seat, what)
            case "stock":
                table = table.thrown(move)
                self.tell(news.thrown, *table.dice)
                return table.then(Task("split", seat, sum(table.dice)))
            case "split":
                cards = int(what)
                table, bottles = table.poured(seat, n - cards * box.POINTS_A_CARD)
                self.tell(news.stocks_up, seat, bottles, cards)
                return table.dealt(seat, cards)
            case "fate":
                return self.read(table, seat, n, move)
            case "fly":
                return self.fly(table, seat, move)
            case "peek":
                return self.peep(table, seat, int(what))
            case "arm":
                return self.arm(table, seat, move)
            case "clash":
                return self.clash(table.thrown(move))
            case "prize":
                self.tell(news.claims, seat, what)
                return table._replace(shown=without(table.shown, what)).then(Task("refill")).given(seat, what)
            case "push":
                self.tell(news.sends, seat, n, move)
                return table.moved(n, move)
            case "toll" | "bail":
                table = table.thrown(move)
                self.show(table, news.priced, *table.dice)
                return table.then(Task("owe", seat, sum(table.dice)))
            case "owe":
                if move == GIVE_UP:
                    return self.settle(table, seat, n)
                return self.cast(table.then(Task("owe", seat, n)), seat, move)
            case "open":
                return self.open(table, seat, int(what))
            case "watch" | "over":
                raise ValueError(f"No move is made at the step {kind!r}.")
        assert_never(kind)

    # A turn

    def turn(self, table: Table, seat: Seat, move: Move) -> Table:
        if move == RESTOCK:
            self.tell(news.restocks, seat)
            return table.then(Task("stock", seat))
        if move == "bail":
            self.tell(news.asks_bail, seat)
            return table.then(Task("bail", seat))
        if move == "bribe":
            return self.settle(table, seat, box.BRIBE)
        if move in box.COLOURS or move == box.COURT:
            return self.walk(table, seat, move)
        return self.cast(table.then(Task("turn", seat)), seat, *move.split("-"))

    def cast(self, table: Table, seat: Seat, card: Card, *aim: str) -> Table:
        table = table.discarded(seat, card)._replace(played=table.played + 1)
        if card == box.MOVE:
            self.tell(news.dashes, seat)
            return table._replace(stride=table.stride + box.CARD_STEPS)
        if card == box.BRIDGE:
            self.tell(news.bridges, seat, aim)
            return table._replace(bridges=tuple(sorted(set(table.bridges) ^ set(aim))))
        if card == box.GLOVE:
            rival, loot = int(aim[0]) - 1, aim[1]
            self.tell(news.steals, seat, loot, rival)
            return table.robbed(rival, loot).given(seat, loot)
        table, bottles = table.poured(seat, box.ELIXIRS[card])
        self.tell(news.drinks, seat, card, bottles)
        return table

    def walk(self, table: Table, seat: Seat, end: Space) -> Table:
        way = routes(table.vampires[seat].at, table.bridges, table.unlocked)[end]
        table, fare = table.poured(seat, -max(0, len(way) - 1 - table.stride))
        for space in way[:-1]:
            self.show(table.moved(seat, space), news.passes_by)
        table = table.moved(seat, end)
        self.show(table, news.reaches, seat, end, fare)
        if end == box.COURT:
            return table.then(Task("toll", seat))
        # Ruling: fate follows the duel, and goes by the space where the walk ended.
        table = table.then(Task("fate", seat, box.COLOURS[end]))
        if (rival := table.defender(end, seat)) is None:
            return table
        self.tell(news.challenges, seat, rival)
        return table.facing_off(seat, rival)

    # Fate

    def read(self, table: Table, seat: Seat, colour: int, fate: Fate) -> Table:
        self.show(table._replace(reading=(colour, fate)), news.reads, seat, fate)
        deck, (bottles, cards) = (*without(table.fates[colour], fate), fate), box.effect(fate)
        table, _poured = table._replace(fates=put(table.fates, colour, deck)).poured(seat, bottles)
        table = table.dealt(seat, cards) if cards > 0 else table.then(*[Task("forfeit", seat)] * -cards)
        # Ruling: the flying vampire grants both the flight and the look.
        return table.then(Task("fly", seat, colour), Task("peek", seat)) if fate == box.FLIGHT else table

    def fly(self, table: Table, seat: Seat, space: Move) -> Table:
        if space == STAY:
            self.tell(news.stays, seat)
            return table
        self.tell(news.flies, seat, space)
        return table.moved(seat, space)

    def peep(self, table: Table, seat: Seat, tower: int) -> Table:
        me = table.vampires[seat]
        table = table.with_vampire(seat, me._replace(peeked=(*me.peeked, tower)))
        self.show(table, news.peeps, seat, tower, tomato=tower == self.tomato)
        return table

    # Duels

    def arm(self, table: Table, seat: Seat, card: Move) -> Table:
        duel = table.duel
        assert duel
        if card == NO_CARD:
            self.tell(news.unarmed, seat)
            return table
        self.tell(news.brandishes, seat, card)
        bonus = box.DUELS[card]
        armed = duel._replace(red_bonus=bonus) if seat == duel.red else duel._replace(black_bonus=bonus)
        return table.discarded(seat, card)._replace(duel=armed)

    def clash(self, table: Table) -> Table:
        duel = table.duel
        assert duel
        red, black = table.dice[0] + duel.red_bonus, table.dice[1] + duel.black_bonus
        self.show(table, news.clash, duel, red, black)
        if red == black:
            self.tell(news.tie)
            return table.facing_off(duel.black, duel.red)
        winner, loser = (duel.red, duel.black) if red > black else (duel.black, duel.red)
        table, spoils = table.poured(loser, -box.SPOILS)
        table, _kept = table.poured(winner, spoils)
        self.tell(news.wins, winner, loser, spoils)
        return table._replace(duel=None).then(Task("prize", winner), Task("push", winner, loser))

    # The castle and its prison

    def settle(self, table: Table, seat: Seat, price: int) -> Table:
        """A toll, a bribe or bail. Ruling: whoever cannot pay in full pays nothing."""
        me = table.vampires[seat]
        if me.bottles < price:
            self.tell(news.jailed, seat)
            return table.moved(seat, box.PRISON)
        table, _paid = table.poured(seat, -price)
        if me.at == box.COURT:
            self.tell(news.pays_toll, seat, price)
            return table.then(Task("open", seat))
        self.tell(news.pays_gaoler, seat, price)
        return table._replace(unlocked=True).then(Task("turn", seat))

    def open(self, table: Table, seat: Seat, tower: int) -> Table:
        table, me = table._replace(opened=(*table.opened, tower)), table.vampires[seat]
        if tower == self.tomato:
            self.tell(news.finds_tomato, seat, tower)
            return table._replace(winner=seat, agenda=(Task("over"),))
        self.show(table, news.finds_onion, seat, tower)
        return table.with_vampire(seat, me._replace(at=box.PRISON, onions=me.onions + 1))
