"""The computer agents: they keep every deal that fits their clue sheet, and act on the odds."""

from functools import lru_cache
from math import isclose
from random import Random
from typing import NamedTuple, TypeVar

from playable.core import Budget, Move, Observation, Seat, members
from playable.families.guesses import ONE_OF_SEVERAL, Guess
from playable.games.inkognito.cards import (
    BUILDS,
    DEALS,
    IDENTITIES,
    IDENTITY,
    MESSAGES,
    PARTNER,
    SEAL,
    Hand,
    Showing,
    deduce,
    holds,
    share,
)
from playable.games.inkognito.missions import Goal, accomplished
from playable.games.inkognito.rules import END, UNMASK, Carnival, namings
from playable.games.inkognito.table import ANSWERING, ASKING, SENDING, Question, Sight
from playable.games.inkognito.venice import HAVENS, Place, distances
from playable.games.inkognito.walking import AMBASSADOR, AMBASSADORS_SEAT, Walk, figures_of, owner

Choice = TypeVar("Choice")


class Temper(NamedTuple):
    trust: float  # how likely a partner the asker must be, to be shown the envelope
    nerve: float  # how likely a claim must be to succeed
    whims: float  # how often a step, a question or a sending is made without thought
    cagey: bool  # it picks the answer that tells least


TEMPERS = {
    "easy": Temper(trust=1.0, nerve=1.0, whims=0.5, cagey=False),
    "medium": Temper(trust=0.7, nerve=1.0, whims=0.1, cagey=False),
    "hard": Temper(trust=0.45, nerve=0.8, whims=0.0, cagey=True),
}
VICTORY, MISSION, APPROACH = 100.0, 8.0, 0.3  # beside a good question, which is worth about 1
FADING = 0.7  # what a step of distance leaves of a goal's pull


class Mind:
    """One seat's reading of its clue sheet."""

    def __init__(self, sight: Sight, temper: Temper) -> None:
        assert sight.seat is not None
        self.sight, self.seat, self.temper = sight, sight.seat, temper
        self.worlds = sight.worlds
        self.claims = {
            claim: [goal for goal in goals if goal.worlds & self.worlds]
            for claim, goals in sight.claims().items()
        }
        self.goals = [
            (goal, share(goal.worlds, self.worlds)) for goals in self.claims.values() for goal in goals
        ]
        others = [seat for seat in sight.table.agents if seat != self.seat]
        self.curiosity = {seat: self._curiosity(seat) for seat in others}
        self.curiosity[AMBASSADORS_SEAT] = 1.3 * max(self.curiosity.values())

    def friend(self, seat: Seat) -> float:
        if AMBASSADORS_SEAT in (seat, self.seat):
            return 0.0
        return share(holds(seat, PARTNER[self.sight.envelope[0]]), self.worlds)

    def doubt(self, seat: Seat, cards: Hand) -> float:
        return 1 - sum(share(holds(seat, card), self.worlds) ** 2 for card in cards)

    def _curiosity(self, seat: Seat) -> float:
        """Identities come first, then the partner's message, then builds."""
        briefed = self.seat == AMBASSADORS_SEAT or any(map(self.friend, self.sight.messages()))
        message = 0 if seat in self.sight.messages() else self.friend(seat)
        return self.doubt(seat, IDENTITIES) + (1 if briefed else 0.2) * self.doubt(seat, BUILDS) + message

    def claim(self, places: tuple[Place, ...]) -> Move | None:
        odds = {
            claim: share(accomplished(goals, places), self.worlds) for claim, goals in self.claims.items()
        }
        return next((claim for claim in odds if odds[claim] >= self.temper.nerve), None)

    def pull(self, places: tuple[Place, ...]) -> float:
        """How near the mission is. A goal that is still a guess pulls much less."""
        pulls = [odds**3 * FADING ** _gap(goal, places) for goal, odds in self.goals]
        return MISSION * (max(pulls, default=0) + 0.05 * sum(pulls))

    def worth(self, walk: Walk) -> float:
        """Of stopping like this."""
        if self.goals and self.claim(walk.places):
            return VICTORY
        met, places, pull = walk.met(), walk.places, self.pull(walk.places)
        if AMBASSADOR in met and any(goal.figure == AMBASSADOR for goal, _odds in self.goals):
            pull = max(
                self.pull(walk.put(AMBASSADOR, haven).places) for haven in HAVENS if haven not in places
            )
        strangers = tuple(
            (place, self.curiosity[owner(figure)])
            for figure, place in enumerate(places)
            if place and owner(figure) != self.seat and figure not in met
        )
        prospects = sum(_prospect(places[figure], strangers) for figure in figures_of(self.seat))
        return pull + sum(self.curiosity[owner(figure)] for figure in met) + APPROACH * prospects

    def step(self, rng: Random, budget: Budget) -> Move:
        """The first step of the best way to spend the balls."""
        known: dict[Walk, float] = {}

        def best(walk: Walk) -> float:
            if walk not in known:
                budget.spend()
                stop = self.worth(walk) if walk.passing is None else -VICTORY
                known[walk] = max([stop, *(best(walk.after(step)) - 1e-3 for step in walk.routes())])
            return known[walk]

        walk = self.sight.table.walk
        worths = {move: best(walk.after(step)) - 1e-3 for move, step in walk.steps().items()}
        if walk.passing is None:
            worths[END] = self.worth(walk)
        return _best(worths, rng)

    def interest(self, question: Question) -> float:
        if question.teller is None:
            return -1.0
        doubt = self.doubt(question.teller, IDENTITIES if question.topic == IDENTITY else BUILDS)
        urgent = question.topic == IDENTITY and self.seat != AMBASSADORS_SEAT
        return self.curiosity[question.teller] + doubt * (1 if urgent else 0.3)

    def exile(self, place: Place) -> float:
        """A partner is kept close, to ask in return. An enemy is sent far from everyone."""
        table = self.sight.table
        assert table.question
        met = table.question.met
        places = table.walk.put(met, place).places
        near = min(distances(place)[places[figure]] for figure in figures_of(self.seat))
        if met == AMBASSADOR:
            theirs = [at for figure, at in enumerate(places[:met]) if at and owner(figure) != self.seat]
            return self.pull(places) - 0.1 * near - 0.05 * sum(distances(place)[at] == 1 for at in theirs)
        if self.friend(owner(met)) > 0.3 or self.curiosity[owner(met)] > 0.3:
            return self.pull(places) - 0.1 * near
        return self.pull(places) + 0.02 * sum(distances(place)[at] for at in places if at) / len(places)

    def card(self, rng: Random) -> Move:
        sight, asker = self.sight, self.sight.table.walk.seat
        before = [old for old in sight.showings if (old.teller, old.asker) == (self.seat, asker)]
        trusted = self.friend(asker) >= self.temper.trust

        def merit(hand: Hand) -> float:
            secrets = sum(SEAL in card for card in hand) + 2 * (hand[-1] in MESSAGES)
            if trusted:
                return secrets + 0.5 * any(card[0] in IDENTITIES and SEAL in card for card in hand)
            left = deduce((), [*before, Showing(self.seat, asker, hand)]).bit_count() / len(DEALS)
            return left * self.temper.cagey - 2 * secrets - any(old.cards == hand for old in before)

        hands = Carnival(sight.table, sight.envelopes, picked=sight.picked).hands()
        hand = _best({hand: merit(hand) for hand in hands}, rng)
        return next(card for card in hand if card not in sight.picked)


def _gap(goal: Goal, places: tuple[Place, ...]) -> int:
    return distances(places[goal.figure])[goal.place(places)]


@lru_cache(maxsize=1024)
def _prospect(place: Place, strangers: tuple[tuple[Place, float], ...]) -> float:
    steps = distances(place)
    return max(curiosity * 0.6 ** steps[there] for there, curiosity in strangers)


def _best(worths: dict[Choice, float], rng: Random) -> Choice:
    top = max(worths.values())
    return rng.choice([choice for choice, worth in worths.items() if worth > top - 1e-9])


def agent(seen: Observation[Sight], level: str, rng: Random, budget: Budget) -> Move:
    sight = seen.view
    table, mind = sight.table, Mind(sight, TEMPERS[level])
    if table.unmasking:
        return namings()[rng.choice(members(mind.worlds))]
    if table.stage == ANSWERING:
        return mind.card(rng)
    if UNMASK in seen.moves and mind.worlds.bit_count() == 1:
        return UNMASK
    if (claim := mind.claim(table.walk.places)) and claim in seen.moves:
        return claim
    if rng.random() < mind.temper.whims:
        return rng.choice([move for move in seen.moves if not move.startswith(("claim", "skip", UNMASK))])
    if table.stage == ASKING:
        return _best({move: mind.interest(question) for move, question in table.questions().items()}, rng)
    if table.stage == SENDING:
        return _best({f"send-{place}": mind.exile(place) for place in table.exiles()}, rng)
    return mind.step(rng, budget)


def imagine(seen: Observation[Sight], rng: Random) -> Carnival:
    """A deal that fits the clue sheet. What others showed each other is left out."""
    sight = seen.view
    identities, builds = DEALS[rng.choice(members(sight.worlds))]
    known = sight.messages() | {seat: cards[2] for seat, cards in enumerate(sight.envelopes) if cards}
    spare = [message for message in MESSAGES if message not in known.values()]
    rng.shuffle(spare)
    messages = [known.get(seat) or spare.pop() for seat in range(4)]
    envelopes = tuple(zip(identities, builds, messages, strict=True))
    return Carnival(sight.table, envelopes, sight.showings, sight.picked, sight.refused)


def guess(sight: Sight, hint: Move) -> Guess | None:
    if sight.table.unmasking:
        return ONE_OF_SEVERAL if sight.worlds.bit_count() > 1 else None
    if sight.table.stage != ASKING or hint not in sight.table.questions():
        return None
    mind, questions = Mind(sight, TEMPERS["hard"]), sight.table.questions()
    best = mind.interest(questions[hint])
    tellers = {question.teller for question in questions.values() if isclose(mind.interest(question), best)}
    return ONE_OF_SEVERAL if len(tellers) > 1 else None
