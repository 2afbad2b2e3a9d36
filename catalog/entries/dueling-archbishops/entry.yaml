title: Dueling Archbishops
designers: [Jason D. Wittman]
year: 2003
players: 2
players_printed: "2"
board: 2x3
families: [chess]
objectives: [checkmate]
mechanisms: [movement, capture, drops]
mechanisms_added: [check, piece-powers, promotion]
age: 9
needs: [chess-set, print-sheet]
components:
  - en: A board of 2×3
    it: Un tavoliere 2×3
  - en: An archbishop and a fool each
    it: Un arcivescovo e un matto a testa
related: [knight-court, tic-tac-chec]
magazine:
  issue: "37"
  section: Scacchi in miniatura
references:
  - {title: The Chess Variant Pages, url: "http://www.chessvariants.com/small.dir/duelingarchbishops.html"}
emblem: {icon: material/chess-bishop, colour: "#742a52"}
provenance:
  default: magazine
  year:
    origin: outside
    source: The Chess Variant Pages
    url: http://www.chessvariants.com/small.dir/duelingarchbishops.html
    note:
      en: The date of the designer’s own page.
      it: È la data della pagina scritta dall’autore.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
