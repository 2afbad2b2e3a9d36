from io import BytesIO

from pypdf import PdfReader

from catalog.model import Article, Section
from catalog.printing import press
from catalog.reading import read_edition

RULES = """Place a piece.[^near] Then move it ![icon](icon.png) along a line.[^far]

![A wooden board](old board.jpg "Carved. Click to enlarge | A museum")

```diagram
board: alquerque
caption: White *wins* #here
marks: c1=Z9
x . o
. x .
o . .
```

```diagram
didascalia: Muove il Nero
x o
```

| Side | Pieces |
|---|---|
| White | three<br>or four |

!!! note "Mind"
    No jumps.

Mill
: Three in a row.

[^near]: A learned aside.
"""


def test_a_sheet_draws_diagrams_and_passes_over_pictures_and_notes(tmp_path):
    edition = read_edition()
    article = Article(summary="A game.", sections=[Section(heading="Rules", markdown=RULES)])
    entry = next(entry for entry in edition.entries if entry.id == "achi")
    pdf = press.typeset(
        entry.model_copy(update={"articles": {"en": article}}), "en", edition.settings, tmp_path
    )
    words = " ".join(PdfReader(BytesIO(pdf)).pages[0].extract_text().split())
    for kept in ("Place a piece. Then move it along a line.", "Z9", "White *wins* #here", "three or four"):
        assert kept in words
    assert "Muove il Nero" in words
    assert "Mind No jumps. Mill Three in a row." in words
    for dropped in ("[^", "![", "wooden", "icon", "Carved", "learned", "alquerque", "!!!"):
        assert dropped not in words
