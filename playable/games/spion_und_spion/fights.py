"""A spy arrives, fights every foe on the space, and whoever is left standing takes the Bazong."""

from dataclasses import replace

from playable.core import Seat, put
from playable.games.spion_und_spion import news
from playable.games.spion_und_spion.clerk import Clerk, T
from playable.games.spion_und_spion.components import (
    AWAY,
    FINE,
    GREY,
    LOOT,
    NOBODY,
    PRISON,
    UNSEEN,
    Space,
    Spy,
    camp,
    owner,
    team,
)


class Fights(Clerk[T]):
    def arrive(self, spy: Spy, space: Space, again: bool = False) -> None:
        self.now = replace(self.now, attacker=spy, arena=space, again=again, drawn=0, step="turn")
        self.next_fight()

    def next_fight(self) -> None:
        now = self.now
        if now.result():
            return
        if foes := now.foes_at(now.arena, team(now.turn)):
            self.now = replace(self.now, defender=foes[0], step="attack")
            self.tell(news.attacks, self.now)
        else:
            self.collect(now.attacker)

    def attack(self, weapon: str) -> None:
        self.now = replace(self.now, thrust=weapon, step="defend")
        self.tell(news.thrusts, self.now)

    def defend(self, weapon: str) -> None:
        now = self.now
        held = weapon == now.thrust
        winner, loser = (now.defender, now.attacker) if held else (now.attacker, now.defender)
        self.now = replace(self.now, parry=weapon, step="clash")
        self.tell(news.clash, self.now, winner)
        self.now = replace(self.now, thrust=UNSEEN, parry=UNSEEN, step="turn", again=not held)
        self.punish(loser, now.fighter(winner))
        if held:
            self.collect(GREY if loser == GREY else winner)
        else:
            self.next_fight()

    def punish(self, loser: Spy, victor: Seat) -> None:
        seat = self.now.fighter(loser)
        if self.now.coins[seat] < FINE:
            self.tell(news.penniless, self.now, seat)
            self.eliminate(seat)
            return
        self.pay(seat, FINE)
        self.pay(victor, -FINE)
        if loser != GREY:
            self.remove(loser, PRISON)
            self.expose(loser)
        self.tell(news.fined, self.now, loser, victor)

    def collect(self, spy: Spy) -> None:
        """Whoever is left standing takes what lies there. The grey spy takes nothing."""
        if spy != GREY and not self.now.result():
            load = self.now.load(spy)
            if (
                load is not None
                and team(load) == camp(spy)
                and self.now.arena == self.now.town.embassies[load]
            ):
                self.drop(spy)
                self.tell(news.bazong_home, self.now)
            bazongs = self.now.within_reach(spy)
            if len(bazongs) > 1:
                self.now = replace(self.now, finder=spy, step="keep")
                return
            if bazongs:
                self.take(spy, bazongs[0])
        self.settle()

    def keep(self, kept: Seat) -> None:
        spy = self.now.finder
        self.now = replace(self.now, step="turn", finder=NOBODY)
        self.tell(news.chooses, self.now, spy)
        self.take(spy, kept)
        self.settle()

    def take(self, spy: Spy, bazong: Seat) -> None:
        if self.now.carriers[bazong] == spy:
            return
        theft = self.now.is_home(bazong)
        self.drop(spy)
        self.now = replace(self.now, carriers=put(self.now.carriers, bazong, spy))
        self.tell(news.takes, self.now, spy, bazong)
        if theft and spy == self.now.attacker:
            self.earn(owner(spy), LOOT)
            self.now = replace(self.now, again=True)

    def settle(self) -> None:
        earned = self.now.again
        self.now = replace(self.now, attacker=NOBODY, defender=NOBODY, arena=AWAY, again=False)
        if earned:
            self.play_again()
        else:
            self.end_turn()
