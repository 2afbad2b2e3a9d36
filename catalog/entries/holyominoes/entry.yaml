number: 83
title: Holyominoes
other_names: [Tetrods]
designers: [Alex Randolph]
publisher: Die Pöppel Revue
year: 1988
players: 1
players_printed: "1"
board: 7x7
families: [solitaire]
objectives: [place-all]
mechanisms: [placement]
mechanisms_added: [shape-fitting]
age: 8
minutes: 20
needs: [print-sheet, box]
themes:
  - {en: geometry, it: geometria}
components:
  - en: 12 tetrominoes, each with a hole in one square, and 1 monomino
    it: 12 tetramini, ognuno con un quadrato forato, e 1 monomino
  - en: 1 board of 7×7, with large and small holes
    it: 1 tavoliere 7×7, con fori grandi e piccoli
  - en: 13 pegs, called Ohnies
    it: 13 pioli, detti Ohnies
editions:
  - title: Die Drei (Tetrods)
    year: 1998
    publisher: Franjos
    note:
      en: Its first boxed edition, as Tetrods, with 32 more puzzles. It shares the box with Hepta and Peggino (here called Pegs).
      it: La prima edizione in scatola, col nome di Tetrods e altri 32 rompicapi. Divide la confezione con Hepta e Peggino (qui Pegs).
magazine:
  issue: randolph-1987-1993
  section: 83 Holyominoes
emblem: {icon: material/puzzle, colour: "#6a3f96"}
provenance:
  default: magazine
  publisher:
    origin: magazine
    note:
      en: In issue 7 of 1988, a special devoted to Randolph.
      it: Sul numero 7 del 1988, uno speciale dedicato a Randolph.
  age: model-labelled
  minutes: model-labelled
  needs: model-labelled
  themes: model-labelled
