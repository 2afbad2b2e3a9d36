number: 79
title: Baggage Claim
other_names: [Lost Luggage]
designers: [Alex Randolph]
publisher: Ravensburger
year: 1987
players: 2-4
players_printed: 2-4
families: [memory]
objectives: [collect]
mechanisms: [movement, memory]
families_added: [collection]
mechanisms_added: [hidden-information, set-collection, blocking, extra-turn]
age: 6
needs: [numbered-cards, print-sheet, box]
themes:
  - {en: travel, it: viaggi}
  - {en: aeroplanes, it: aerei}
  - {en: airports, it: aeroporti}
  - {en: suitcases, it: valigie}
components:
  - en: 4 aeroplanes
    it: 4 aerei
  - en: 40 suitcase tiles, numbered from 1 to 10
    it: 40 tessere valigia, numerate da 1 a 10
  - en: 4 red tokens
    it: 4 gettoni rossi
related: [brontos]
magazine:
  issue: randolph-1987-1993
  section: "79"
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/3030"}
bgg: 3030
emblem: {icon: material/bag-suitcase, colour: "#17698a"}
provenance:
  default: magazine
  title:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/3030
    note:
      en: The title is missing from our copy of the magazine. This is the probable one, inferred from the description.
      it: Nella nostra copia della rivista il titolo manca. Questo è il più probabile, dedotto dalla descrizione.
  other_names:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/3030
  mechanisms:
    origin: magazine
    note:
      en: The magazine sees a similar mechanism in Georg Schittenhelm’s Haltet den Dieb (1975).
      it: La rivista segnala un meccanismo simile in Haltet den Dieb (1975) di Georg Schittenhelm.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
