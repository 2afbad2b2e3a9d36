number: 91
title: African Queen
designers: [Alex Randolph]
publisher: Selecta
year: 1991
players: 2
players_printed: "2"
board: 7x7
families: [traditional]
objectives: [capture, block]
mechanisms: [movement, capture, promotion]
mechanisms_added: [jumping, chain-moves, forced-move]
age: 8
needs: [print-sheet, box]
themes:
  - {en: draughts, it: dama}
  - {en: magic rings, it: anelli magici}
components:
  - en: 1 board of 7×7, with flat squares and holes alternating
    it: 1 tavoliere 7×7, a caselle alternate piane e forate
  - en: 28 pieces, 14 black and 14 white, with flat or rounded bases
    it: 28 pedine, 14 nere e 14 bianche, a fondo piatto o convesso
  - en: 4 magic rings
    it: 4 anelli magici
editions:
  - title: Dama (draughts)
    kind: ancestor
    note:
      en: The game that inspired it.
      it: Il gioco a cui si ispira.
magazine:
  issue: randolph-1987-1993
  section: 91 African Queen
emblem: {icon: material/crown, colour: "#5e3023"}
provenance:
  default: magazine
  publisher:
    origin: magazine
    note:
      en: Abacusspiele also lists the game.
      it: Il gioco risulta anche nel catalogo di Abacusspiele.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
