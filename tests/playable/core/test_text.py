from catalog.runtime import strings
from playable.core import Who, _, ngettext, whom
from playable.core.text import Voice

ITALIAN = Voice(
    {"{n} point": ["{n} punto", "{n} punti"], "Red": ["Rosso"], "{some} and {last}": ["{some} e {last}"]},
    [_("Red"), _("Blue"), _("Green")],
)


def test_only_one_is_singular():
    said = [ITALIAN(ngettext("{n} point", "{n} points", n)) for n in (0, 1, 2, -1)]
    assert said == ["0 punti", "1 punto", "2 punti", "−1 punto"]
    assert str(ngettext("{n} point", "{n} points", 3)) == "3 points"


def test_seats_are_named_and_listed_in_the_readers_language():
    assert ITALIAN(whom([0, 1, 2])) == "Rosso, Blue e Green"
    assert str(_("{who}!", who=Who(1))) == "Player 2!"


def test_braces_in_a_value_stay_text():
    assert str(_("“{move}”", move="{n}{0}")) == "“{n}{0}”"


def test_italian_parts_like_vowels_with_a_d():
    voice = Voice({**strings.grammar("it"), **ITALIAN.translations, "to {cell}": ["va a {cell}"]})
    assert [voice(_("to {cell}", cell=cell)) for cell in ("a2", "e2")] == ["va ad a2", "va a e2"]
    assert [voice(("Ovest", last)) for last in ("Est", "Alfa")] == ["Ovest ed Est", "Ovest e Alfa"]
    assert str(_("{who} takes a {thing}", who="Red", thing="a1")) == "Red takes a a1"


def test_another_language_counts_by_its_own_file_and_gets_no_italian_grammar(monkeypatch, tmp_path):
    rule = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
    (folder := tmp_path / "locale/pl").mkdir(parents=True)
    (folder / "engine.po").write_text(f'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=({rule});\\n"\n')
    monkeypatch.setattr(strings, "PLAYABLE", tmp_path)
    words = {"{n} point": ["punkt", "punkty", "punktów"], "or {cell}": ["b1 a {cell}"]}
    voice = Voice(strings.grammar("pl") | words)
    said = [voice(ngettext("{n} point", "{n} points", n)) for n in (1, -2, 0, 22, 101, 1012, 1024)]
    assert said == ["punkt", "punkty", "punktów", "punkty", "punktów", "punktów", "punkty"]
    assert voice(_("or {cell}", cell="a2")) == "b1 a a2"
    assert voice(ngettext("{n} card", "{n} cards", 1)) == "1 card"
