number: 81
title: Gute Freunde
designers: [Alex Randolph]
publisher: Selecta
year: 1988
players: 2-4
players_printed: 2-4
families: [transfer]
objectives: [points]
mechanisms: [dice, movement]
mechanisms_added: [catch-up, meeting, drawing, turn-order]
age: 5
needs: [print-sheet, box]
themes:
  - {en: frogs, it: rane}
  - {en: animals, it: animali}
  - {en: ponds, it: stagni}
  - {en: friendship, it: amicizia}
components:
  - en: 12 lily pad tiles
    it: 12 tessere ninfea
  - en: 4 frogs in four colours
    it: 4 rane in quattro colori
  - en: 4 special dice
    it: 4 dadi speciali
  - en: 45 silver coins and 15 gold coins
    it: 45 monete d’argento e 15 d’oro
  - en: 7 black stones
    it: 7 pietre nere
  - en: 1 bag
    it: 1 sacchetto
editions:
  - title: Gute Freunde
    year: 2005
    publisher: Drei Magier Spiele
    note:
      en: The same dice, with fewer lily pads and coins and no black stones.
      it: Stessi dadi, ma meno ninfee, meno monete e niente pietre nere.
related: [caramba]
magazine:
  issue: randolph-1987-1993
  section: 81 Gute Freunde
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/10511"}
bgg: 10511
emblem: {icon: fontawesome/solid/frog, colour: "#4a7420"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
