number: 96
title: Brontos
designers: [Alex Randolph]
publisher: Blatz
year: 1993
players: 2-4
players_printed: 2-4
families: [memory]
objectives: [points]
mechanisms: [movement, capture, memory]
mechanisms_added: [hollow-pieces, hidden-information, action-points, blocking]
age: 5
needs: [print-sheet, box]
themes:
  - {en: dinosaurs, it: dinosauri}
  - {en: animals, it: animali}
  - {en: food, it: cibo}
  - {en: prehistory, it: preistoria}
components:
  - en: 1 board showing a swamp of lilies
    it: 1 tabellone con la palude dei gigli
  - en: 4 Brontos, each a head and a body
    it: 4 Brontos, ognuno con testa e corpo
  - en: 36 pieces of food in four colours
    it: 36 pedine cibo in quattro colori
related: [baggage-claim]
magazine:
  issue: randolph-1987-1993
  section: "96"
emblem: {icon: material/leaf, colour: "#2f6b2f"}
provenance:
  default: magazine
  title:
    origin: reconstructed
    note:
      en: The title is missing from our copy of the magazine. Brontos is the name of the pieces, and is not confirmed as the game’s.
      it: Nella nostra copia della rivista il titolo manca. Brontos è il nome dei pezzi, e non è certo che sia anche quello del gioco.
  publisher:
    origin: magazine
    note:
      en: Printed as Blatz/KidFun.
      it: Nella scheda, «Blatz/KidFun».
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
