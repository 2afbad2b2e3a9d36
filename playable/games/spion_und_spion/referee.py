"""What each move sets off."""

from dataclasses import replace

from playable.core import Event, Move, put
from playable.games.spion_und_spion import news
from playable.games.spion_und_spion.clerk import T
from playable.games.spion_und_spion.components import (
    AWAY,
    BAIL,
    DRAWS,
    GREY,
    LETTERS,
    NOBODY,
    PRISON,
    STRIDES,
    THROWS,
    TRAP_PRICE,
    TRAPS,
    UNNUMBERED,
    UNSEEN,
    WINDFALL,
    Space,
    Spy,
    camp,
    spies_of,
    team,
)
from playable.games.spion_und_spion.fights import Fights
from playable.games.spion_und_spion.table import EVERYONE


class Referee(Fights[T]):
    def carry_out(self, move: Move) -> T:
        match move.split("-"):
            case ["go", letter]:
                self.go(LETTERS.index(letter))
            case ["draw"]:
                self.draw()
            case ["card", card]:
                self.turn_card(card)
            case ["play"]:
                self.play_card()
            case ["look", letter]:
                self.look(LETTERS.index(letter))
            case ["clear", trap]:
                self.clear(TRAPS.index(trap))
            case ["grey", space]:
                self.arrive(GREY, int(space) - 1)
            case ["done"]:
                self.tell(news.dismisses, self.now)
                self.end_turn()
            case ["free", letter]:
                self.free(LETTERS.index(letter))
            case ["unmask", letter]:
                self.unmask(LETTERS.index(letter))
            case ["throw", throws]:
                self.buy_throws(int(throws))
            case ["throw"]:
                self.now = replace(self.now, step="die")
            case ["die", face]:
                self.read_die(TRAPS.index(face))
            case ["stop"]:
                self.now = replace(self.now, step="turn", throws=0)
                self.tell(news.stops, self.now)
            case ["keep", bazong]:
                self.keep(int(bazong) - 1)
            case ["numbers", order]:
                self.number(order)
            case ["traitor", number]:
                self.seal(int(number))
            case [trap, space]:
                self.lay(TRAPS.index(trap), int(space) - 1)
            case _ if self.now.step == "attack":
                self.attack(move)
            case _:
                self.defend(move)
        return self.now

    # Setting up

    def number(self, order: str) -> None:
        seat, numbers = self.now.turn, self.now.numbers
        self.now = replace(
            self.now, numbers=(*numbers[: 4 * seat], *map(int, order), *numbers[4 * seat + UNNUMBERED :])
        )
        self.tell(news.numbered, self.now, order)
        following = (seat + 1) % self.now.players
        self.now = replace(self.now, turn=following, step="number" if following else "traitor")

    def seal(self, number: int) -> None:
        self.tell(news.seals, self.now, number)
        following = (self.now.turn + 1) % self.now.players
        traitors = put(self.now.traitors, self.now.turn, number)
        self.now = replace(
            self.now, traitors=traitors, turn=following, step="traitor" if following else "turn"
        )

    # Before moving

    def free(self, spy: Spy) -> None:
        embassy = self.now.town.embassies[self.now.turn]
        self.pay(self.now.turn, BAIL)
        self.place(spy, embassy)
        self.tell(news.frees, self.now, spy)
        if self.now.foes_at(embassy, camp(spy)) or self.now.within_reach(spy):
            self.arrive(spy, embassy, again=True)

    def lay(self, trap: int, space: Space) -> None:
        self.pay(self.now.turn, TRAP_PRICE)
        self.now = replace(self.now, traps=put(self.now.traps, trap, space), laid=True)
        self.tell(news.lays, self.now, trap)

    def buy_throws(self, throws: int) -> None:
        self.pay(self.now.turn, THROWS[throws])
        self.now = replace(self.now, throws=throws)
        self.tell(news.buys_throws, self.now)
        self.now = replace(self.now, step="die")

    def read_die(self, face: int) -> None:
        now = self.now
        trap = (face + 1) % len(TRAPS)
        space = now.traps[trap]
        self.now = replace(
            self.now,
            face=face,
            thrown=now.thrown + 1,
            throws=now.throws - 1,
            traps=put(now.traps, trap, AWAY),
        )
        self.tell(news.die, self.now, trap, space)
        if not self.now.throws or max(self.now.traps) == AWAY:
            self.now = replace(self.now, step="turn", throws=0)
        elif space != AWAY:  # Ruling: after a success, the throws that are left may be given up.
            self.now = replace(self.now, step="rethrow")

    def unmask(self, suspect: Spy) -> None:
        now = self.now
        seat, place = now.turn, now.places[suspect]
        self.now = replace(self.now, opened=now.opened | {seat}, seen=put(now.seen, suspect, EVERYONE))
        self.tell(news.accuses, self.now, suspect)
        if now.numbers[suspect] != now.traitors[seat]:
            self.eliminate(seat)
            self.end_turn()
            return
        recruit = spies_of(seat)[UNNUMBERED]
        self.remove(suspect, AWAY)
        self.place(recruit, place)
        self.tell(news.recruits, self.now, recruit)
        if place != PRISON:  # Ruling: the new spy counts as having just arrived.
            self.arrive(recruit, place, again=True)

    # Moving, and the action cards

    def go(self, spy: Spy) -> None:
        end = self.now.ahead(spy, STRIDES[self.now.card] if self.now.step == "card" else 1)
        self.place(spy, end)
        self.tell(news.goes, self.now, spy)
        if end in self.now.town.alfreds and self.expose(spy):
            self.tell(news.checked, self.now, spy)
        self.arrive(spy, end)

    def draw(self) -> None:
        if (top := self.now.decks[team(self.now.turn)][0]) == UNSEEN:
            self.now = replace(self.now, step="deal")
            self.tell(Event, pause=0)
        else:
            self.turn_card(top)

    def turn_card(self, card: str) -> None:
        """Played or not, a card goes to the bottom, so the order never changes."""
        now, side = self.now, team(self.now.turn)
        decks = put(now.decks, side, (*now.decks[side][1:], card))
        self.now = replace(self.now, decks=decks, card=card, drawn=now.drawn + 1, step="card")
        self.tell(news.turns_card, self.now)
        if self.now.drawn == DRAWS and self.now.moves() == ["play"]:
            self.play_card()

    def play_card(self) -> None:
        now = self.now
        if now.card == "ansichts":
            self.play_again()
            return
        if now.card == "zillions":
            self.earn(now.turn, WINDFALL)
        elif now.card == "schluchz":
            self.sob()
        else:
            self.tell(news.stands_still, self.now)
        self.end_turn()

    def sob(self) -> None:
        seat = self.now.turn
        lost = [bazong for bazong, spy in enumerate(self.now.carriers) if spy in spies_of(seat)]
        for bazong in lost:
            home = self.now.town.embassies[bazong]
            self.now = replace(
                self.now,
                bazongs=put(self.now.bazongs, bazong, home),
                carriers=put(self.now.carriers, bazong, NOBODY),
            )
            self.tell(news.loses_bazong, self.now, home)
        if not lost:
            self.now = replace(self.now, sobbing=self.now.sobbing | {seat})
            self.tell(news.sobs, self.now)

    def look(self, spy: Spy) -> None:
        now = self.now
        self.now = replace(
            self.now, seen=put(now.seen, spy, now.seen[spy] | 1 << now.turn), step="turn", drawn=0
        )
        self.tell(news.looks, self.now, spy)

    def clear(self, trap: int) -> None:
        """Ruling: the grey spy may do both of his favours, the trap first."""
        space = self.now.traps[trap]
        self.now = replace(self.now, traps=put(self.now.traps, trap, AWAY), step="grey")
        self.tell(news.clears, self.now, trap, space)
        if not self.now.grey_targets():
            self.end_turn()
