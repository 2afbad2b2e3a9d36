number: 77
title: Off Course
designers: [Alex Randolph]
publisher: Spielblatt
year: 1987
players: 2
players_printed: "2"
board: 6x6
families: [paper-and-pencil]
objectives: [topological]
mechanisms: [paths]
families_added: [last-move]
objectives_added: [last-move]
mechanisms_added: [challenge, shared-pieces]
age: 9
needs: [pencil-and-paper, print-sheet]
themes:
  - {en: circuits, it: circuiti}
  - {en: drawing, it: disegno}
  - {en: geometry, it: geometria}
components:
  - en: A sheet with a grid of 6×6 points
    it: Un foglio con una griglia di 6×6 punti
  - en: A pencil
    it: Una matita
editions:
  - title: Off Course
    year: 1990
    publisher: Europeo
    note:
      en: Printed in Italy in issue 34 of the periodical; the magazine does not say under what title.
      it: Uscito in Italia sul numero 34 del periodico; la rivista non dice con quale titolo.
related: [dormiglioni]
magazine:
  issue: randolph-1987-1993
  section: 77 Off Course
emblem: {icon: material/vector-polyline, colour: "#2b5c9c"}
provenance:
  default: magazine
  publisher:
    origin: magazine
    note:
      en: In issue 13.
      it: Sul numero 13.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
