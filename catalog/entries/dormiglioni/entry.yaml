number: 90
title: Dormiglioni
other_names: [Schläflinge]
designers: [Alex Randolph]
publisher: Europeo
year: 1990
players: 2
players_printed: "2"
board: 6x6
families: [last-move]
objectives: [draw-last-piece]
mechanisms: [placement]
families_added: [paper-and-pencil]
objectives_added: [last-move]
mechanisms_added: [shape-fitting, placement-limits]
age: 8
needs: [pencil-and-paper, print-sheet]
themes:
  - {en: sleep, it: sonno}
  - {en: drawing, it: disegno}
components:
  - en: Squared paper, with an area of 6×6 points marked out
    it: Un foglio a quadretti, su cui delimitare 6×6 incroci
  - en: A pencil
    it: Una matita
editions:
  - title: Schläflinge
    year: 1981
    publisher: Hugendubel
    note:
      en: Added to Spiele anders als andere, the German translation of Sid Sackson’s A Gamut of Games.
      it: Aggiunto a Spiele anders als andere, la traduzione tedesca di A Gamut of Games di Sid Sackson.
related: [off-course]
magazine:
  issue: randolph-1987-1993
  section: 90 Dormiglioni
emblem: {icon: material/sleep, colour: "#3d3f8f"}
provenance:
  default: magazine
  publisher:
    origin: magazine
    note:
      en: In the summer supplement of issue 34, dated 13 August 1990.
      it: Nell’inserto estivo del numero 34, del 13 agosto 1990.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
