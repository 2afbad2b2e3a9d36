import json
import re
from functools import cache

import pytest
from typer.testing import CliRunner

from catalog.analysis import claims
from catalog.analysis.claims import CLAIMS, issue_37, randolph
from catalog.cli import app
from playable import games
from playable.games.generalowsky.rules import DICE

PARTLY = {"meridian-winner", "baggage-rarity", "island-networks", "dormiglioni-shapes"}
finding = cache(claims.finding)


def test_the_verdicts_are_those_that_the_pages_words_assume():
    verdicts = {name: finding(name).verdict for name in CLAIMS}
    assert verdicts == {name: "partly" if name in PARTLY else "holds" for name in CLAIMS}
    assert finding("achi-centre").evidence["other_wins"] == 0
    assert finding("tsoro-no-jumps").evidence["openings"] == 1


def test_the_evidence_agrees_with_figures_known_from_elsewhere():
    assert finding("tris-draw").evidence["positions"] == 5478
    assert finding("achi-centre").evidence["plies"] == 11
    assert finding("island-duel").evidence["chance"] == "8/13"
    assert finding("dormiglioni-shapes").evidence == {"shapes": 46, "with_crossing": 47}


def test_a_verdict_follows_the_engine(monkeypatch):
    monkeypatch.setattr(
        issue_37, "MAGIC_SQUARE", dict(zip("123456789", issue_37.MAGIC_SQUARE.values(), strict=True))
    )
    assert issue_37.fifteen_is_tris().verdict == "fails"
    monkeypatch.setitem(randolph.baggage_claim.COPIES, 10, 9)
    assert randolph.baggage_rarity().verdict == "fails"


def test_the_masters_three_cards_follow_from_the_rules_as_played(monkeypatch):
    monkeypatch.setattr("playable.games.eureka.rules.MOST_CANDIDATES", 3)
    assert randolph.eureka_three_cards().verdict == "fails"


def test_what_can_be_derived_does_not_lean_on_our_components(monkeypatch):
    monkeypatch.setattr(games, "load", None)
    monkeypatch.setitem(DICE, "red", DICE["green"])
    monkeypatch.setattr(randolph.island, "KINDS", {})
    assert issue_37.picaria_points() == ("holds", {"full": 13, "bare": 9})
    assert randolph.island_tiles() == ("holds", {"pairings": 15, "kinds": 5})
    assert list(randolph.generalowsky_dice().evidence.values()) == [1, 1.5, 2.17, 2.5, 3, 3]


@pytest.mark.parametrize("home", ["", "it/"])
def test_the_page_gives_every_claim_its_verdict_and_command(site, home):
    page = (site / home / "claims/index.html").read_text("utf-8")
    sections = re.findall(r"<section[^>]*fg-claim.*?</section>", page, re.DOTALL)
    shown = {
        re.search(r"fogliaccio claims ([\w-]+)", section)[1]: re.search(r'data-verdict="(\w+)"', section)[1]
        for section in sections
    }
    assert shown == {name: finding(name).verdict for name in CLAIMS}


def test_the_command_gives_a_verdict_or_the_nearest_names():
    (found,) = json.loads(CliRunner().invoke(app, ["claims", "tris-draw", "--json"]).output)
    assert (found["id"], found["verdict"]) == ("tris-draw", "holds")
    assert "Nearest: achi-centre" in str(CliRunner().invoke(app, ["claims", "achi-center"]).exception)
