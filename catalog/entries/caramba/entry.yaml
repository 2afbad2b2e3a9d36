number: 93
title: Caramba!
designers: [Alex Randolph]
publisher: Amigo
year: 1992
players: 2-6
players_printed: 2-6
families: [transfer]
objectives: [points]
mechanisms: [movement, dice]
mechanisms_added: [catch-up, bribery, paying, traps, interruptions, turn-order]
age: 10
needs: [box]
themes:
  - {en: Mexico, it: Messico}
  - {en: Wild West, it: Far West}
  - {en: silver mines, it: miniere d’argento}
  - {en: money, it: denaro}
  - {en: slowness, it: lentezza}
components:
  - en: 1 board
    it: 1 tabellone
  - en: 6 sombreros in six colours
    it: 6 sombreri in sei colori
  - en: 1 bandana
    it: 1 bandana
  - en: 6 dice numbered from 0 to 5
    it: 6 dadi numerati da 0 a 5
  - en: 6 Caramba tokens for ambushes
    it: 6 gettoni Caramba per le imboscate
  - en: 60 silver coins and 12 gold coins
    it: 60 monete d’argento e 12 d’oro
  - en: 1 bowl
    it: 1 scodella
  - en: 6 Caramba cards with the table of costs
    it: 6 carte Caramba con la tabella dei costi
editions:
  - {title: Silver Mine, year: 2023, publisher: Oliphante}
related: [gute-freunde]
magazine:
  issue: randolph-1987-1993
  section: 93 Caramba!
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/1120"}
bgg: 1120
emblem: {icon: material/pickaxe, colour: "#ad4a14"}
provenance:
  default: magazine
  publisher:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/1120
    note:
      en: Publisher and year are blank in our copy of the magazine.
      it: Nella nostra copia della rivista editore e anno sono in bianco.
  year:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/1120
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
