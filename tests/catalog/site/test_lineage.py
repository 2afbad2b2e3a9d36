"""The timeline, the family trees and the map come from the entries, whoever wrote them."""

from catalog.model import Entry
from catalog.search import Query, select
from catalog.site.lineage import DEEPEST, family_trees, in_ludography, timeline
from catalog.site.pairings import MOST_MECHANISMS, pairings


def entry(title, *editions, **facts):
    return Entry(id=title.lower(), title=title, editions=list(editions), **facts)


def ancestor(title, year=None):
    return {"title": title, "kind": "ancestor", "year": year}


def lines(trees):
    """Every way down a tree, as titles."""

    def down(branch, above):
        here = (*above, branch.entry.title)
        yield here
        yield from ((*here, box.title) for box in branch.boxes)
        for child in branch.offspring:
            yield from down(child, here)

    stems = ((tuple(box.title for box in tree.stem), tree) for tree in trees)
    return [line for stem, tree in stems for branch in tree.branches for line in down(branch, stem)]


def test_the_trees_run_from_ancestors_to_later_editions(real_catalog):
    trees = family_trees(in_ludography(real_catalog.entries, "Alex Randolph"))
    assert {
        ("Kanguruh", "Auto-Hop"),
        ("Kanguruh", "Generalowsky", "Mahé"),
        ("Eleusis", "Eureka!", "Geheim Code"),
        ("Corona", "Moonstar", "Harun", "Orbit"),
        ("Das Geheimnis der Schatzinsel", "Schatzinsel"),
    } <= set(lines(trees))
    assert [box.title for tree in trees for box in tree.stem].count("Kanguruh") == 1
    assert [line[-1] for line in lines(trees)].count("Schatzinsel") == 1


def test_no_edition_is_left_out_of_the_trees(real_catalog):
    games = in_ludography(real_catalog.entries, "Alex Randolph")
    drawn = {title for line in lines(family_trees(games)) for title in line}
    assert {box.title for game in games for box in game.editions} <= drawn


def test_an_ancestor_that_gets_its_own_entry_takes_its_place_at_the_root(real_catalog):
    added = entry("Kanguruh", ancestor("Goose"), number=40, year=1974)
    games = in_ludography([added, *real_catalog.entries], "Alex Randolph")
    assert ("Goose", "Kanguruh", "Generalowsky", "Mahé") in lines(family_trees(games))
    assert timeline(games)[1974].games == [added]
    assert [box.title for box, _ in timeline(games)[1974].boxes] == ["Corona"]


def test_a_game_joins_by_its_number_or_by_its_designer():
    games = [entry("A", number=1), entry("B", designers=["ALEX RANDOLPH"]), entry("C", designers=["Other"])]
    assert in_ludography(games, "Alex Randolph") == games[:2]


def test_entries_that_descend_from_each_other_are_both_drawn():
    trees = family_trees([entry("A", ancestor("B")), entry("B", ancestor("A"))])
    assert sorted(line[-1] for line in lines(trees)) == ["A", "B"]


def test_a_very_long_line_is_cut_into_trees_and_loses_no_game():
    games = [entry(f"G{n}", ancestor(f"G{n + 1}")) for n in range(2000)]
    drawn = lines(family_trees(games))
    assert {game.title for game in games} <= {line[-1] for line in drawn}
    assert max(map(len, drawn)) <= DEEPEST + 2


def test_a_box_that_two_games_name_is_on_the_timeline_once(real_catalog):
    years = timeline(in_ludography(real_catalog.entries, "Alex Randolph"))
    kin = [[game.id for game in games] for box, games in years[1974].boxes if box.title == "Kanguruh"]
    assert kin == [["auto-hop", "generalowsky"]]
    assert [game.number for year in years.values() for game in year.games] == list(range(74, 102))


def test_the_map_keeps_the_commonest_mechanisms():
    games = [entry(f"G{n}", mechanisms=["zz", f"m{n}"]) for n in range(MOST_MECHANISMS + 5)]
    found = pairings(games)
    assert (found.mechanisms[0], len(found.mechanisms), found.left_out) == ("zz", MOST_MECHANISMS, 6)
    assert (found.games["zz", "m0"], found.games["m0", "m1"]) == (1, 0)


def test_an_objective_that_the_magazine_files_as_a_family_finds_that_family_s_games(real_catalog):
    for term in ("transfer", "induction"):
        found = select(real_catalog, Query(objectives=[term]))
        assert found
        assert found == select(real_catalog, Query(families=[term]))
