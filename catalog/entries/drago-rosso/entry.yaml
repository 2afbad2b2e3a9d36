number: 88
title: Drago Rosso
designers: [Alex Randolph]
publisher: Editrice Giochi
year: 1989
players: 2-6
players_printed: 2+
families: [cards]
objectives: [points]
mechanisms: [push-your-luck, cards]
mechanisms_added: [paying]
age: 8
needs: [box]
themes:
  - {en: dragons, it: draghi}
  - {en: gambling, it: gioco d’azzardo}
components:
  - en: 1 board with a numbered track
    it: 1 tabellone con un percorso numerato
  - en: 1 small cup of gilded metal
    it: 1 bicchierino di metallo dorato
  - en: 90 tokens, green (1), red (5) and blue (10)
    it: 90 gettoni verdi (1), rossi (5) e blu (10)
  - en: 1 red cloth bag
    it: 1 sacchetto di stoffa rossa
  - en: "54 cards: 41 with one to four cups, 11 Black Dragons and 2 Red Dragons"
    it: "54 carte: 41 con uno, due, tre o quattro bicchierini, 11 Draghi Neri e 2 Draghi Rossi"
editions:
  - {title: Die Augen der Kali, year: 1993, publisher: Schmidt Spiele}
  - {title: Drago Rosso, year: 2022, publisher: Oliphante}
related: [generalowsky]
magazine:
  issue: randolph-1987-1993
  section: 88 Drago Rosso
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/22923"}
bgg: 22923
emblem: {icon: fontawesome/solid/dragon, colour: "#b01e23"}
provenance:
  default: magazine
  publisher:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/22923
    note:
      en: The header is missing from our copy of the magazine.
      it: Nella nostra copia della rivista la scheda manca.
  year:
    origin: outside
    source: BoardGameGeek
    url: https://boardgamegeek.com/boardgame/22923
  players:
    origin: reconstructed
    note:
      en: The magazine says two or more. The limit of six is ours.
      it: Per la rivista si gioca da due in su. Il tetto di sei è nostro.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
