"""The leak test can fail: each cheat planted here is caught."""

from dataclasses import replace
from random import Random

import pytest

from playable import games
from playable.conformance import computers, leaks, rules, screens, seating, twins, wire
from playable.conformance.errors import ConformanceError
from playable.conformance.sample import Sample
from playable.core import CHANCE, Event, Known, _
from playable.core.session import Session
from playable.games.eureka.rules import Eureka
from playable.games.eureka.school import Step
from playable.games.hols_der_geier.rules import Auction
from playable.games.inkognito import telling
from playable.games.jagd_der_vampire.rules import Hunt
from playable.games.spion_und_spion.rules import Intrigue
from playable.games.twiddeldum.rules import Wonderland
from playable.match.match import Match

pytestmark = pytest.mark.slow

SECRETIVE = [name for name in games.ids() if games.load(name).known]


def fresh(game_id, **changes):
    return replace(games.load(game_id), **changes)


def caught(how, game, players=3, variant=None, by=leaks.no_secret_leaks):
    with pytest.raises(ConformanceError, match=how):
        by(Sample(game, players, variant))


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
    caught("an event leaks .* to a spectator", fresh("hols-der-geier"))


@pytest.mark.parametrize("game_id", SECRETIVE)
def test_one_secret_move_told_in_a_whole_game_is_caught(game_id, monkeypatch):
    game = fresh(game_id)
    sample = Sample(game, game.players[0])
    whole = sample.playouts[0]
    numbers = range(len(whole.moves) - 1)
    hidden = [n for n in numbers if any(twins.twins(whole, n, twins.knowledge(whole, n), Random(0)))]
    number = Random(0).choice(hidden)
    position = whole.positions[number]
    plant(monkeypatch, type(position), lambda at, move: blurted(move) * (at is position))
    whole.events[number] = position.events(whole.moves[number])
    with pytest.raises(ConformanceError, match="an event leaks"):
        leaks.no_secret_leaks(sample)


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


def smuggle(monkeypatch, extra):
    """Into each message, `extra(screen)`."""
    honest = seating.frame_message
    monkeypatch.setattr(seating, "frame_message", lambda at, words: honest(at, words) | {"more": extra(at)})


@pytest.mark.parametrize(
    ("held", "who"), [([0], "seat 0"), ([1], "seat 1"), ([2], "seat 2"), ([], "a spectator")]
)
def test_a_record_sent_to_any_one_screen_is_caught(monkeypatch, held, who):
    smuggle(monkeypatch, lambda screen: screen.company.held == held and screen.match.session.moves)
    caught(f"a message leaks .* to {who} in more", fresh("hols-der-geier"))


def test_a_secret_sent_only_during_a_moment_of_the_move_is_caught(monkeypatch):
    smuggle(monkeypatch, lambda screen: screen.showing.beat is not None and screen.match.session.moves)
    caught("a message leaks", fresh("hols-der-geier"), variant="mystery-hand")


def test_the_movers_picks_sent_to_another_seat_are_caught(monkeypatch):
    smuggle(monkeypatch, lambda screen: screen.match.session.legal())
    caught("a message leaks", fresh("hols-der-geier"), variant="mystery-hand")


def test_the_movers_picks_offered_to_another_seat_are_caught(monkeypatch):
    monkeypatch.setattr(Match, "deciding", property(lambda match: match.people))
    monkeypatch.setattr(Match, "_legal", lambda match, _seat: match.session.legal())
    caught("leads to no move of this seat's", fresh("tris"), 2, by=screens.every_moment_can_be_drawn)


@pytest.mark.parametrize(("held", "who"), [([0], "seat 0"), ([2], "seat 2"), ([], "a spectator")])
def test_a_sealed_bid_sent_to_another_screen_is_caught(monkeypatch, held, who):
    smuggle(monkeypatch, lambda screen: screen.company.held == held and screen.match.sealed)
    caught(f"leaks the sealed .* to {who}", fresh("hols-der-geier"), by=wire.no_sealed_move_leaks)


def test_a_sealed_bid_drawn_for_a_rival_is_caught(monkeypatch):
    honest = Match.sight
    monkeypatch.setattr(
        Match, "sight", lambda match, *args: replace(honest(match, *args), sealed=match.sealed.get(2))
    )
    caught(
        "the sealed .* to seat 0 in frame.html.board", fresh("hols-der-geier"), by=wire.no_sealed_move_leaks
    )


def test_a_sealed_bid_that_comes_out_as_the_match_plays_it_is_caught(monkeypatch):
    smuggle(monkeypatch, lambda screen: screen.match.session.moves)
    caught("leaks the sealed", fresh("hols-der-geier"), by=wire.no_sealed_move_leaks)


def test_a_sealed_move_that_is_not_legal_in_its_turn_is_caught(monkeypatch):
    honest = Auction.sealed_moves
    monkeypatch.setattr(Auction, "sealed_moves", lambda at, seat: honest(at, seat) and ["15"])
    caught("may seal 15, which is not legal", fresh("hols-der-geier"), by=rules.sealed_moves_stay_legal)


def test_sealed_moves_that_rest_on_a_rivals_bid_are_caught(monkeypatch):
    honest = Auction.sealed_moves
    monkeypatch.setattr(
        Auction,
        "sealed_moves",
        lambda at, seat: [bid for bid in honest(at, seat) if 1 << int(bid) not in at.bids],
    )
    caught("the moves on offer leak", fresh("hols-der-geier"))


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
    caught("not declared", game, by=leaks.every_secret_is_declared)


def test_a_computer_that_always_imagines_the_same_is_caught():
    honest = games.load("inkognito").imagine
    game = fresh("inkognito", imagine=lambda seen, _rng: honest(seen, Random(0)))
    caught("the same wrong world", game, 4, by=computers.imagined_worlds_fit)


def test_a_game_that_declares_nothing_keeps_its_curtain_and_is_held_to_its_events(monkeypatch):
    game = fresh("hols-der-geier", known=None)
    assert game.secrets
    leaks.no_secret_leaks(Sample(game, 3))
    leaks.every_secret_is_declared(Sample(game, 3))
    honest = Auction.view
    monkeypatch.setattr(Auction, "view", lambda self, seat: replace(honest(self, seat), bids=self.bids))
    caught("the view leaks", game)
