import re


def test_a_problems_picture_has_no_words_since_both_languages_show_it(site):
    pictures = sorted((site / "assets/problems").glob("*.svg"))
    assert any(picture.name.startswith("shogi") for picture in pictures)
    worded = [
        each.name for each in pictures if re.search(r"<text[^>]*>[^<]*[a-z]{3}", each.read_text("utf-8"))
    ]
    assert worded == []
