title: Wizard's Garden
other_names: [Il giardino dei maghi]
designers: [Tim Schutz]
year: 2004
players: 2
players_printed: "2"
board: 4x4
families: [alignment]
objectives: [points]
mechanisms: [placement, flipping, shared-pieces]
mechanisms_added: [making-rows, placement-limits]
age: 8
needs: [two-sided-discs, print-sheet]
themes:
  - {en: wizards, it: maghi}
  - {en: magic, it: magia}
  - {en: flowers, it: fiori}
  - {en: gardens, it: giardini}
  - {en: nature, it: natura}
components:
  - en: A board of 4×4
    it: Un tavoliere 4×4
  - en: 20 shared discs, white on one side and black on the other
    it: 20 pedine comuni, bianche da un lato e nere dall’altro
  - en: 1 pawn, to break a tie
    it: 1 pedone, per lo spareggio
related: [othello]
magazine:
  issue: "37"
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/13077"}
bgg: 13077
emblem: {icon: material/flower, colour: "#6d2f7a"}
provenance:
  default: magazine
  title:
    origin: outside
    source: AbstractPlay
    note:
      en: The title is missing from our copy of the magazine.
      it: Nella nostra copia della rivista il titolo manca.
  other_names:
    origin: reconstructed
    note:
      en: From the article’s opening words.
      it: Dalle prime parole dell’articolo.
  designers:
    origin: outside
    source: AbstractPlay
  year:
    origin: reconstructed
    note:
      en: Not in the magazine. It was found elsewhere, but we have no source to cite for it.
      it: Il dato non è nella rivista. Viene da altrove, ma non abbiamo una fonte da citare.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
