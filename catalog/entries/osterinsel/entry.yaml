number: 100
title: Die Osterinsel
designers: [Alex Randolph, Leo Colovini]
publisher: Blatz
year: 1993
players: 3-4
players_printed: 3-4
families: [transfer]
objectives: [reach-goal-conditional]
mechanisms: [cards, movement]
families_added: [memory]
mechanisms_added: [memory, hollow-pieces, hidden-information, drafting, moving-rivals, paying]
age: 9
needs: [print-sheet, box]
themes:
  - {en: Easter Island, it: Isola di Pasqua}
  - {en: statues, it: statue}
  - {en: islands, it: isole}
components:
  - en: 1 board with the sacred platform, the Ahu, and the ritual course
    it: 1 tabellone con la piattaforma sacra, l’Ahu, e il percorso rituale
  - en: 4 giant statues in four colours
    it: 4 statue giganti in quattro colori
  - en: 8 rocks
    it: 8 rocce
  - en: 1 bag, the quarry, with about 150 stones
    it: 1 sacchetto, la cava, con circa 150 sassi
  - en: 17 cards, 16 numbered from 1 to 6 and one wild
    it: 17 carte, 16 con valori da 1 a 6 e una selvaggia
related: [inkognito]
magazine:
  issue: randolph-1987-1993
  section: "100"
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/445"}
bgg: 445
emblem: {icon: material/island, colour: "#0f6b6b"}
provenance:
  default: magazine
  title:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/445
    note:
      en: The title is missing from our copy of the magazine.
      it: Nella nostra copia della rivista il titolo manca.
  year:
    origin: magazine
    note:
      en: BoardGameGeek dates it 1994.
      it: BoardGameGeek lo data al 1994.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
