"""The leak test can fail: each cheat planted here is caught."""

from dataclasses import replace
from random import Random

import pytest

from playable import games
from playable.core import CHANCE, Event, Known, _
from playable.core.session import Session
from playable.games.eureka.rules import Eureka
from playable.games.eureka.school import Step
from playable.games.hols_der_geier.rules import Auction
from playable.games.inkognito import telling
from playable.games.jagd_der_vampire.rules import Hunt
from playable.games.spion_und_spion.rules import Intrigue
from playable.games.twiddeldum.rules import Wonderland
from tests.playable.conformance import leaks
from tests.playable.conformance.checks import playouts

SECRETIVE = [name for name in games.ids() if games.load(name).known]


def fresh(game_id, **changes):
    """A new identity, so that no playout is reused."""
    return replace(games.load(game_id), **changes)


def caught(how, game, players=3, variant=None):
    with pytest.raises(AssertionError, match=how):
        leaks.no_secret_leaks(game, players, variant)


def plant(monkeypatch, kind, told):
    """After a move's honest events, those of `told(position, move)`."""
    honest = kind.events
    monkeypatch.setattr(kind, "events", lambda self, move: [*honest(self, move), *told(self, move)])


def blurted(secret, **how):
    return [Event(_("{secret}", secret=str(secret)), **how)]


def test_every_game_with_secrets_declares_them():
    assert [name for name in games.ids() if games.load(name).secrets] == SECRETIVE


@pytest.mark.parametrize("variant", [None, "mystery-hand"])
@pytest.mark.parametrize(
    "told",
    [
        pytest.param(lambda at, bid: blurted(bid), id="every bid"),
        pytest.param(lambda at, bid: blurted(bid) * (at.mover == 0), id="one seat's"),
        pytest.param(lambda at, bid: blurted(bid, audience=(2,)) * (at.mover == 1), id="to one rival"),
        pytest.param(lambda at, bid: blurted(bid, fleeting=True), id="in passing"),
        pytest.param(lambda at, bid: blurted(int(bid) > 7), id="high or low"),
        pytest.param(lambda at, bid: blurted(at.bids), id="a move later"),
        pytest.param(lambda at, bid: [Event(fact=bid)], id="to computers"),
        pytest.param(lambda at, bid: [Event(pause=int(bid))], id="by a pause"),
    ],
)
def test_a_bid_told_in_an_event_is_caught(monkeypatch, told, variant):
    plant(monkeypatch, Auction, lambda at, move: [] if at.mover == CHANCE else told(at, move))
    caught("an event leaks", fresh("hols-der-geier"), variant=variant)


def test_a_secret_told_to_an_onlooker_alone_is_caught(monkeypatch):
    plant(monkeypatch, Auction, lambda at, move: blurted(move, audience=(None,)))
    caught("an event leaks .* to seat None", fresh("hols-der-geier"))


@pytest.mark.parametrize("game_id", SECRETIVE)
def test_one_secret_move_told_in_a_whole_game_is_caught(game_id, monkeypatch):
    game = fresh(game_id)
    whole = playouts(game, game.players[0], None)[0]
    numbers = range(len(whole.moves) - 1)
    hidden = [n for n in numbers if any(leaks.twins(whole, n, leaks.knowledge(whole, n), Random(0)))]
    number = Random(0).choice(hidden)
    position = whole.positions[number]
    plant(monkeypatch, type(position), lambda at, move: blurted(move) * (at is position))
    whole.events[number] = position.events(whole.moves[number])
    caught("an event leaks", game, game.players[0])


def test_one_message_of_inkognito_told_as_the_game_begins_is_caught(monkeypatch):
    honest = telling.of_the_deal

    def of_the_deal(table, envelopes):
        return honest(table, envelopes) + (blurted(envelopes[2][2]) if table.stage else [])

    monkeypatch.setattr(telling, "of_the_deal", of_the_deal)
    caught("an event leaks", fresh("inkognito"), 4)


def test_cards_of_inkognito_shown_to_an_ambassador_who_did_not_carry_them_are_caught(monkeypatch):
    monkeypatch.setattr(telling, "witnesses", lambda showing: (showing.teller, showing.asker, 4))
    caught("an event leaks .* to seat 4", fresh("inkognito"), 5)


@pytest.mark.parametrize(
    ("game_id", "kind", "players", "verb"),
    [
        ("jagd-der-vampire", Hunt, 3, "tower"),
        ("spion-und-spion", Intrigue, 4, "look"),
        ("twiddeldum", Wonderland, 3, "steal"),
    ],
)
def test_a_private_look_at_an_old_secret_told_aloud_is_caught(game_id, kind, players, verb, monkeypatch):
    honest = kind.events

    def aloud(self, move):
        events = honest(self, move)
        return [replace(event, audience=None) for event in events] if move.startswith(verb) else events

    monkeypatch.setattr(kind, "events", aloud)
    caught("an event leaks", fresh(game_id), players)


def test_a_view_that_shows_the_bids_is_caught(monkeypatch):
    honest = Auction.view
    monkeypatch.setattr(Auction, "view", lambda self, seat: replace(honest(self, seat), bids=self.bids))
    caught("the view leaks", fresh("hols-der-geier"))


def test_an_interruption_that_rests_on_a_secret_is_caught(monkeypatch):
    honest = Eureka.interruptions
    monkeypatch.setattr(Eureka, "interruptions", lambda at, seat: honest(at, seat) * (at.secret.card % 2))
    caught("the moves on offer leak", fresh("eureka"), 4)


def test_a_curtain_left_up_on_a_secret_is_caught(monkeypatch):
    monkeypatch.setattr(Eureka, "keeps_secrets", lambda at, seat: at.school.step is not Step.OPEN)
    caught("the shared screen leaks", fresh("eureka"))


def test_a_computer_that_peeks_is_caught(monkeypatch):
    honest, peeked = Session.observe, []
    monkeypatch.setattr(
        Session, "observe", lambda self, seat: peeked.append(self.position) or honest(self, seat)
    )

    def cheat(seen, *_rest):
        return seen.moves[sum(peeked[-1].bids) % 97 % len(seen.moves)]

    caught("a computer cheats", fresh("hols-der-geier", bot=cheat))


def test_a_secret_left_out_of_the_declaration_is_caught():
    honest = games.load("hols-der-geier").known
    game = fresh(
        "hols-der-geier", known=lambda at, move, seat: honest(at, move, seat) if at.mover else Known(move)
    )
    with pytest.raises(AssertionError, match="not declared"):
        leaks.every_secret_is_declared(game, 3, None)


def test_a_computer_that_always_imagines_the_same_is_caught():
    honest = games.load("inkognito").imagine
    game = fresh("inkognito", imagine=lambda seen, _rng: honest(seen, Random(0)))
    with pytest.raises(AssertionError, match="the same wrong world"):
        leaks.imagined_worlds_fit(game, 4, None)


def test_a_game_that_declares_nothing_keeps_its_curtain_and_is_held_to_its_events(monkeypatch):
    game = fresh("hols-der-geier", known=None)
    assert game.secrets
    leaks.no_secret_leaks(game, 3, None)
    leaks.every_secret_is_declared(game, 3, None)
    honest = Auction.view
    monkeypatch.setattr(Auction, "view", lambda self, seat: replace(honest(self, seat), bids=self.bids))
    caught("the view leaks", game)
