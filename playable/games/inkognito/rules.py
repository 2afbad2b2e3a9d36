"""The deal, then turns of shaking, walking, asking, answering and sending away, until someone claims."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations

from playable.core import (
    Move,
    Narrated,
    Pick,
    Reckoning,
    Result,
    Seat,
    Setup,
    Tell,
    Text,
    Who,
    _,
    drawn,
    whom,
    won_by,
    won_by_all,
)
from playable.games.inkognito import telling
from playable.games.inkognito.cards import (
    BUILDS,
    DEALS,
    DECKS,
    MESSAGES,
    NAMES,
    PARTNER,
    Card,
    Envelope,
    Hand,
    Showing,
    answers,
    deduce,
    in_order,
    plain,
)
from playable.games.inkognito.missions import accomplished, escape_goal, mission_of, mission_text
from playable.games.inkognito.table import (
    ALONE,
    ANSWERING,
    ASKING,
    DEALING,
    ROUND_LIMIT,
    SENDING,
    SHAKING,
    WALKING,
    Sight,
    Table,
)
from playable.games.inkognito.venice import EMBASSY, PLACES, STARTS
from playable.games.inkognito.walking import ABSENT, AMBASSADOR, AMBASSADORS_SEAT, COLOURS, SHAKES, Ball, Walk

END, UNMASK = "end", "unmask"
SHOW, ANNOUNCE = "show", "announce"  # the last press of an answer, and of an unmasking


@cache
def namings() -> tuple[Move, ...]:
    """Every way to give the four agents an identity and a build each, in the order of DEALS."""
    return tuple("+".join(card for pair in zip(*deal, strict=True) for card in pair) for deal in DEALS)


@dataclass(frozen=True, slots=True)
class Carnival(Narrated):
    table: Table
    envelopes: tuple[Envelope, ...] = ((),) * 4  # with three players, the last is out of the game
    showings: tuple[Showing, ...] = ()
    picked: Hand = ()  # of the answer under way
    refused: Hand = ()  # a hand that the asker has just pointed out as seen before
    verdict: Result | None = None

    @property
    def mover(self) -> Seat:
        return self.table.mover

    def moves(self) -> list[Move]:
        table = self.table
        if table.stage == DEALING:
            dealt = len(self.envelopes[0])
            return (
                [*map("+".join, permutations(DECKS[dealt]))] if dealt < 3 else [*COLOURS[:4][: table.players]]
            )
        if table.stage == SHAKING:
            return list(SHAKES)
        if table.unmasking:
            return list(namings())
        if table.stage == ANSWERING:
            cards = (card for hand in self.hands() for card in hand if card not in self.picked)
            return list(dict.fromkeys(cards))
        if table.stage == ASKING:
            return [*table.questions(), *self._claims()]
        if table.stage == SENDING:
            return [*(f"send-{place}" for place in table.exiles()), *self._claims()]
        return [*table.walk.steps(), *([END, *self._claims()] if table.walk.passing is None else [])]

    def odds(self) -> list[int] | None:
        return list(SHAKES.values()) if self.table.stage == SHAKING else None

    def hands(self) -> list[Hand]:
        """The answers that can still be made of the cards picked."""
        table = self.table
        assert table.question
        hands = answers(self.envelopes[table.teller], table.question.topic, 3 - table.through_ambassador)
        return [hand for hand in hands if all(card in hand for card in self.picked)]

    def _claims(self) -> list[Move]:
        seat, table = self.mover, self.table
        if seat == AMBASSADORS_SEAT:
            return [] if table.disgraced else [UNMASK]
        claims = [f"claim-{COLOURS[partner]}" for partner in sorted(self.view(seat).messages())]
        if table.players == 3 and accomplished([escape_goal(self.envelopes[seat], seat)], table.walk.places):
            claims.append(f"claim-{ALONE}")
        return claims

    def apply(self, move: Move, tell: Tell) -> "Carnival":
        if self.table.stage == DEALING:
            after = self._dealt(move)
            tell(telling.of_the_deal, after.table, after.envelopes)
            return after
        if self.table.stage == SHAKING:
            return self._shaken(tuple(move.split("+")), tell)
        if self.table.stage == ANSWERING:
            return self._picking(move, tell)
        if self.table.unmasking or move.startswith("claim-"):
            after = self._named(move) if self.table.unmasking else replace(self, verdict=self._judge(move))
            tell(telling.of_a_claim, self.table, move, after.envelopes if after.verdict else None)
            return after
        tell(telling.of_an_open_move, self.table, move)
        return replace(self, table=self._in_the_open(move))

    def _dealt(self, move: Move) -> "Carnival":
        if move in COLOURS:
            first = COLOURS.index(move)
            return replace(self, table=replace(self.table, first=first).turn_of(first))
        dealt = zip(self.envelopes, move.split("+"), strict=True)
        return replace(self, envelopes=tuple((*envelope, card) for envelope, card in dealt))

    def _shaken(self, balls: tuple[Ball, ...], tell: Tell) -> "Carnival":
        """Balls that are of no use are shown for a moment, before the turn goes on."""
        walk = self.table.walk._replace(balls=balls)
        shaken = replace(self.table, walk=walk, shaken=balls, stage=WALKING)
        table = shaken.walked(walk, walk.places)
        tell(
            lambda: telling.of_a_shake(walk, None if table.stage == WALKING else replace(self, table=shaken))
        )
        return replace(self, table=table)

    def _in_the_open(self, move: Move) -> Table:
        table = self.table
        if move == UNMASK:
            return replace(table, unmasking=True)
        if table.stage == ASKING:
            question = table.questions()[move]
            return replace(table, question=question, stage=SENDING if question.teller is None else ANSWERING)
        if table.stage == SENDING:
            return table.sent(move.removeprefix("send-"))
        if move == END:
            return table.stopped()
        step = table.walk.steps()[move]
        return table.walked(table.walk.after(step), [step.end])

    def _picking(self, card: Card, tell: Tell) -> "Carnival":
        """A hand shown before is pointed out and given back. Insisting gives away what is true in it."""
        table, hand = self.table, in_order((*self.picked, card))
        if hand not in self.hands():
            tell(telling.of_a_card, table, refused=False)
            return replace(self, picked=hand)
        teller, asker = table.teller, table.walk.seat
        stale = any((old.teller, old.asker, old.cards) == (teller, asker, hand) for old in self.showings)
        if stale and not self.refused:
            tell(telling.of_a_card, table, refused=True)
            return replace(self, picked=(), refused=hand)
        confessed = tuple(card for card in hand if stale and plain(card) in self.envelopes[teller][:2])
        overseen = table.through_ambassador and table.players == 5 and not table.disgraced
        showing = Showing(teller, asker, hand, confessed, overseen)
        tell(telling.of_a_showing, showing)
        return Carnival(replace(table, stage=SENDING), self.envelopes, (*self.showings, showing))

    def _named(self, move: Move) -> "Carnival":
        table = replace(self.table, unmasking=False)
        if deduce(self.envelopes) == 1 << namings().index(move):
            won = won_by(AMBASSADORS_SEAT, _("The Ambassador has unmasked all four agents."), 5)
            return replace(self, table=table, verdict=replace(won, ending="claim"))
        # Ruling: he names them in private, so after a mistake the others play on without him.
        table = replace(table, disgraced=True)
        return replace(self, table=table.stopped() if table.stage == WALKING else table)

    def _judge(self, claim: Move) -> Result:
        """Ruling: a wrong claim loses for the claimant and the true partner, whoever was named."""
        seat, table = self.mover, self.table
        envelope = self.envelopes[seat]
        partner = self._partner(seat)
        right = bool(
            deduce(self.envelopes) & accomplished(self.view(seat).claims()[claim], table.walk.places)
        )
        winners = [agent for agent in table.agents if (agent in (seat, partner)) == right]
        mission = mission_text(mission_of(envelope, self.envelopes[partner][2]))
        if claim == f"claim-{ALONE}" and right:
            reason = _("{who} had no partner, and has escaped from Venice.", who=Who(seat))
        elif claim == f"claim-{ALONE}":
            reason = _("{who} has fled, but had a partner after all.", who=Who(seat))
        elif right:
            reason = _("Mission accomplished: {mission}.", mission=mission)
        elif claim == f"claim-{COLOURS[partner]}":
            reason = _(
                "{who} has claimed too soon. The mission was: {mission}.", who=Who(seat), mission=mission
            )
        else:
            reason = _("{who} has shaken hands with an enemy.", who=Who(seat))
        return won_by_all(winners, reason, table.players, "claim" if right else "wrong-claim")

    def result(self) -> Result | None:
        if self.table.round > ROUND_LIMIT:
            over = drawn(_("The Carnival is over after {n} rounds.", n=ROUND_LIMIT), self.table.players)
            return replace(over, ending="limit")
        return self.verdict

    def reckoning(self) -> Reckoning:
        envelopes = (self.envelopes[seat] for seat in self.table.agents)
        secrets = [telling.unmasked(seat, cards) for seat, cards in enumerate(envelopes) if cards]
        return Reckoning(secrets=secrets if self.table.stage == DEALING else [*secrets, *self._missions()])

    def _missions(self) -> Iterator[Text]:
        for seat in self.table.agents:
            partner = self._partner(seat)
            if partner not in self.table.agents:
                yield _("{who} had no partner, and had to escape.", who=Who(seat))
            elif seat < partner:
                mission = mission_text(mission_of(self.envelopes[seat], self.envelopes[partner][2]))
                yield _("The mission of {who}: {mission}.", who=whom((seat, partner)), mission=mission)

    def _partner(self, seat: Seat) -> Seat:
        return [other[0] for other in self.envelopes].index(PARTNER[self.envelopes[seat][0]])

    def view(self, seat: Seat | None) -> Sight:
        table = self.table
        if result := self.result():
            return Sight(seat, table, self.envelopes, self.showings, verdict=result)
        playing = seat if seat in table.agents else None
        envelopes = tuple(
            envelope if owner == playing else () for owner, envelope in enumerate(self.envelopes)
        )
        showings = tuple(showing for showing in self.showings if seat in telling.witnesses(showing))
        answering = table.stage == ANSWERING and seat == table.teller
        return Sight(seat, table, envelopes, showings, *((self.picked, self.refused) if answering else ()))

    def picks(self, move: Move) -> tuple[Pick, ...]:
        table, walk = self.table, self.table.walk
        verb, *rest = move.split("-")
        if table.unmasking:
            return (*(f"{COLOURS[n // 2]}-{card}" for n, card in enumerate(move.split("+"))), ANNOUNCE)
        if table.stage == ANSWERING and self.picked and in_order((*self.picked, move)) in self.hands():
            return (move, SHOW)
        if verb == "claim":
            return ("escape" if rest == [ALONE] else verb, move)
        if table.stage == ASKING and rest:
            place = (walk.places[table.questions()[move].met],) if len(walk.met()) > 1 else ()
            return (*place, *{"via": rest, "ask": rest[1:], "skip": [verb]}[verb])
        if table.stage == WALKING and rest and walk.passing is None and walk.seat != AMBASSADORS_SEAT:
            figure = 4 * walk.seat + BUILDS.index(verb) if verb in BUILDS else AMBASSADOR
            # Where he stands with one's own figure, the Ambassador is taken by his ball.
            return ("black" if figure == AMBASSADOR and figure in walk.met() else walk.places[figure], *rest)
        return tuple(rest) or (move,)

    def objection(self, move: Move) -> Text | None:
        table, walk = self.table, self.table.walk
        verb, _dash, place = move.partition("-")
        if table.stage == ANSWERING and plain(move) in map(str.lower, NAMES):
            if move in MESSAGES and move not in self.envelopes[table.teller]:
                return _("That message is not in your envelope.")
            return _("The cards must fit the question, and at least one must be true.")
        if verb == "claim" and table.stage in (WALKING, ASKING, SENDING) and walk.passing is None:
            return _("You need your partner’s message first, or, if alone, your true figure on its way out.")
        if table.stage == SENDING and verb == "send" and place in PLACES:
            return telling.where_to_send(table)
        if table.stage != WALKING or table.unmasking:
            return None
        if walk.passing is not None:
            return walk.fault()
        if step := next((step for step in walk.routes() if step.move == move), None):
            return walk.after(step).fault()
        if any(step.move == f"{move}-land" for step in walk.routes()):
            return _("Add “-land” or “-water”, to say which ball you use.")
        return _("No ball that you have left makes that step.") if place in PLACES else None


def start(setup: Setup) -> Carnival:
    places = [place if seat < setup.players else ABSENT for seat in range(4) for place in STARTS[seat]]
    return Carnival(Table(setup.players, Walk(0, (*places, EMBASSY))))
