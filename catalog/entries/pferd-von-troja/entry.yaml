number: 98
title: Das Pferd von Troja
designers: [Alex Randolph]
publisher: Jumbo
year: 1993
players: 2-4
players_printed: 2-4
families: [conquest]
objectives: [points]
mechanisms: [placement, movement, drawing]
families_added: [memory]
objectives_added: [territory]
mechanisms_added: [memory, hollow-pieces, majority, ties-cancel, push-your-luck, prediction, cards, hidden-information, peeking]
age: 8
needs: [print-sheet, box]
themes:
  - {en: Troy, it: Troia}
  - {en: ancient Greece, it: antica Grecia}
  - {en: mythology, it: mitologia}
  - {en: horses, it: cavalli}
  - {en: heroes, it: eroi}
  - {en: history, it: storia}
  - {en: war, it: guerra}
components:
  - en: 1 board showing Troy in seven districts
    it: 1 tabellone con la città di Troia, divisa in sette distretti
  - en: 1 Trojan horse
    it: 1 cavallo di Troia
  - en: 40 heroes in four colours, and 2 neutral helpers
    it: 40 eroi in quattro colori e 2 aiutanti neutrali
  - en: 20 hero cards, 2 of them with Poseidon’s trident
    it: 20 carte eroe, di cui 2 con il tridente di Poseidone
  - en: 7 treasure cards
    it: 7 carte tesoro
  - en: 4 colour cards
    it: 4 carte colore
  - en: 1 bag
    it: 1 sacchetto
related: [brontos]
magazine:
  issue: randolph-1987-1993
  section: 98 Das Pferd von Troja
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/2625"}
bgg: 2625
emblem: {icon: material/horse, colour: "#8a5a2b"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
