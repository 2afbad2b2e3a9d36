number: 89
title: Drop Everything
designers: [Alex Randolph]
publisher: Abra
year: 1989
players: 2,4
players_printed: 2,4
board: 44
families: [conquest]
objectives: [last-move]
mechanisms: [movement, stacking]
mechanisms_added: [sliding, blocking, teams, pie-rule]
age: 8
needs: [counters, print-sheet, box]
components:
  - en: 1 board with a lattice of 44 holes
    it: 1 tavoliere con un reticolo di 44 fori
  - en: 4 tubes, two yellow and two blue
    it: 4 tubi, due gialli e due blu
  - en: 45 red discs
    it: 45 dischi rossi
editions:
  - title: Foxy
    kind: ancestor
    year: 1977
    note:
      en: The game from which it grew, on a different board and without partnership play.
      it: Il gioco da cui si è evoluto, con un altro tavoliere e senza il gioco a coppie.
magazine:
  issue: randolph-1987-1993
  section: 89 Drop Everything
emblem: {icon: material/test-tube, colour: "#86650c"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
