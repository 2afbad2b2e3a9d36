title: Farook
designers: [Stewart Lamie]
year: 1993
players: 2
players_printed: "2"
board: 4x4
families: [alignment]
objectives: [align]
mechanisms: [placement, movement, jumping, shared-pieces]
mechanisms_added: [making-rows, no-going-back]
age: 7
needs: [counters, print-sheet, box]
components:
  - en: A board of 4×4
    it: Un tavoliere 4×4
  - en: 6 black and 6 white stones
    it: 6 pezzi neri e 6 bianchi
  - en: 2 shared stones
    it: 2 pezzi condivisi
related: [rubiks-eclipse, tic-tac-chec]
magazine:
  issue: "37"
  section: Piccoli tavolieri
references:
  - {title: "J. P. Neto, World of Abstract Games"}
emblem: {icon: material/diamond-stone, colour: "#5b3a8c"}
provenance:
  default: magazine
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
