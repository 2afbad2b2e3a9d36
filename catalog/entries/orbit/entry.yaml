number: 97
title: Orbit
designers: [Alex Randolph]
publisher: Franckh-Kosmos
year: 1993
players: 3-6
players_printed: 3-6
families: [deduction]
objectives: [points]
mechanisms: [placement, movement, dice]
mechanisms_added: [real-time, prediction, dexterity, shared-pieces, hidden-information]
age: 10
needs: [print-sheet, box]
themes:
  - {en: space, it: spazio}
  - {en: planets, it: pianeti}
  - {en: stars, it: stelle}
  - {en: astronomy, it: astronomia}
components:
  - en: 1 board with a ring of 7 spaces
    it: 1 tabellone con 7 caselle in cerchio
  - en: 6 carriers in six colours
    it: 6 segnalini portatori in sei colori
  - en: 6 dice in the carriers’ colours
    it: 6 dadi nei colori dei portatori
  - en: 1 direction die
    it: 1 dado della direzione
  - en: 6 symbols, one for each player
    it: 6 simboli, uno per giocatore
  - en: 72 tokens
    it: 72 gettoni
editions:
  - title: Corona
    kind: ancestor
    year: 1974
    note:
      en: The first of the series, of which Orbit is the fourth. Orbit is the simpler game.
      it: Il capostipite della serie, di cui Orbit è il quarto titolo. Orbit è più semplice.
  - {title: Moonstar, kind: ancestor, year: 1981}
  - {title: Harun, kind: ancestor, year: 1984}
magazine:
  issue: randolph-1987-1993
  section: 97 Orbit
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/1053"}
bgg: 1053
emblem: {icon: material/orbit, colour: "#1f2d5c"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
