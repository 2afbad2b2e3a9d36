title: Tic Tac Chec
designers: [Daniel U. Thibault]
players: 2
players_printed: "2"
board: 4x4
families: [chess, alignment]
objectives: [align]
mechanisms: [placement, movement]
mechanisms_added: [making-rows, piece-powers, sliding, blocking]
age: 7
needs: [chess-set, print-sheet, box]
components:
  - en: A board of 4×4
    it: Un tavoliere 4×4
  - en: A pawn, a rook, a knight and a bishop each
    it: Un pedone, una torre, un cavallo e un alfiere a testa
editions:
  - title: Tic Tac Chec
    year: 1998
    publisher: Dream Green
    note:
      en: The published game, by Don Green. It has captures, and a captured piece returns to its owner.
      it: Il gioco in commercio, di Don Green. Prevede le catture, e il pezzo preso torna al proprietario.
    provenance:
      origin: reconstructed
      note:
        en: Not in the magazine. It was found elsewhere, but we have no source to cite for it.
        it: Il dato non è nella rivista. Viene da altrove, ma non abbiamo una fonte da citare.
related: [tris, knight-court]
references:
  - {title: GamesCrafters, url: "http://gamescrafters.berkeley.edu/games.php?game=tictacchec"}
magazine:
  issue: "37"
  section: Scacchi in miniatura
emblem: {icon: material/chess-rook, colour: "#2a6478"}
provenance:
  default: magazine
  designers:
    origin: magazine
    note:
      en: The published game is credited to Don Green.
      it: Il gioco in commercio è attribuito a Don Green.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
