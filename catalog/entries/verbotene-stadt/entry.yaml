number: 94
title: Die verbotene Stadt
designers: [Alex Randolph, Johann Rüttinger]
publisher: Ravensburger
year: 1992
players: 2-4
players_printed: 2-4
families: [collection]
objectives: [points]
mechanisms: [movement, dice]
mechanisms_added: [bluff, challenge, set-collection, shared-pieces, sliding, hidden-identity, hidden-information, simultaneous-move]
age: 10
needs: [print-sheet, box]
themes:
  - {en: China, it: Cina}
  - {en: Asia, it: Asia}
  - {en: palaces, it: palazzi}
  - {en: emperors, it: imperatori}
  - {en: clothes, it: abiti}
components:
  - en: 1 board with 8 pavilions, walls and the Terrace of Exile
    it: 1 tabellone con 8 padiglioni, le mura e la Terrazza dell’Esilio
  - en: 25 officials
    it: 25 funzionari
  - en: 4 bribery boards, each with two colour wheels
    it: 4 tavole di corruzione, ognuna con due ruote dei colori
  - en: 24 garment cards, three kinds in eight colours
    it: 24 carte indumento, di tre tipi in otto colori
  - en: 1 blue eight-sided die for the pavilions
    it: 1 dado blu a otto facce per i padiglioni
  - en: 3 dice of fate
    it: 3 dadi del destino
magazine:
  issue: randolph-1987-1993
  section: "94"
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/504"}
bgg: 504
emblem: {icon: fontawesome/solid/vihara, colour: "#992f1c"}
provenance:
  default: magazine
  title:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/504
    note:
      en: The title is missing from our copy of the magazine.
      it: Nella nostra copia della rivista il titolo manca.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
