number: 74
title: Auto-Hop
designers: [Alex Randolph]
pseudonym: H.H. Yukel
publisher: Selecta
year: 1987
players: 2-6
players_printed: 2-6
families: [transfer]
objectives: [cross-the-line]
mechanisms: [dice, movement, stacking]
mechanisms_added: [riding]
age: 4
needs: [counters-and-dice, print-sheet, box]
themes:
  - {en: cars, it: automobili}
  - {en: motor racing, it: corse di macchine}
  - {en: vehicles, it: veicoli}
components:
  - en: 8 road tiles
    it: 8 tessere strada
  - en: 6 toy cars, each with a marker of its colour
    it: 6 macchinine, ognuna con una pedina del suo colore
  - en: 1 die
    it: 1 dado
editions:
  - title: Kanguruh
    kind: ancestor
    year: 1974
    note:
      en: The magazine points to it for the idea of pieces that carry others.
      it: La rivista lo richiama per l’idea dei pezzi che ne trasportano altri.
related: [generalowsky]
magazine:
  issue: randolph-1987-1993
  section: 74 Auto-Hop
emblem: {icon: material/car-side, colour: "#b93a20"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
