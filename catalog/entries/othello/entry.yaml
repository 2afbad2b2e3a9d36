title: Othello
other_names: [Reversi]
designers: [Goro Hasegawa]
players: 2
board: 8x8
families: [conquest]
objectives: [territory]
mechanisms: [placement, flipping]
mechanisms_added: [enclosure, changing-sides, majority]
age: 7
needs: [two-sided-discs, print-sheet, box]
components:
  - en: A board of 8×8
    it: Un tavoliere 8×8
  - en: 64 discs, black on one side and white on the other
    it: 64 pedine, nere da un lato e bianche dall’altro
editions:
  - title: Reversi
    kind: ancestor
    year: 1883
    note:
      en: Claimed by both Lewis Waterman and John W. Mollett. Othello, patented in 1971, fixes its starting position.
      it: Se ne contesero l’invenzione Lewis Waterman e John W. Mollett. Othello, brevettato nel 1971, ne fissa la posizione iniziale.
    provenance: {origin: outside, source: Wikipedia, url: "https://en.wikipedia.org/wiki/Reversi"}
related: [wizards-garden]
magazine:
  issue: "37"
  section: Il Progetto Abstrakta
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/circle-half-full, colour: "#1b6b3f"}
provenance:
  default: magazine
  board: {origin: outside, source: Wikipedia, url: "https://en.wikipedia.org/wiki/Reversi"}
  designers:
    origin: outside
    source: Associated Press
    note:
      en: Credited with the modern game; Reversi is much older.
      it: Gli si attribuisce il gioco moderno; il Reversi è molto più antico.
  other_names: {origin: outside, source: Ludii}
  players: {origin: outside, source: Ludii}
  components: {origin: outside, source: Wikipedia, url: "https://en.wikipedia.org/wiki/Reversi"}
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
