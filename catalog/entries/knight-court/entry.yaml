title: Knight Court
other_names: [Knigh Court]
designers: [Jason D. Wittman]
year: 2000
players: 2
players_printed: "2"
board: 3x3
families: [chess]
objectives: [checkmate]
mechanisms: [movement, capture, drops]
mechanisms_added: [check, piece-powers, no-going-back]
age: 8
needs: [chess-set, print-sheet]
components:
  - en: A board of 3×3
    it: Un tavoliere 3×3
  - en: A knight, a bishop and a rook each
    it: Un cavallo, un alfiere e una torre a testa
related: [dueling-archbishops, tic-tac-chec, shogi]
magazine:
  issue: "37"
  section: Scacchi in miniatura
emblem: {icon: material/chess-knight, colour: "#2c5545"}
provenance:
  default: magazine
  other_names:
    origin: magazine
    note:
      en: The article’s heading drops a letter.
      it: Nel titolo dell’articolo manca una lettera.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
