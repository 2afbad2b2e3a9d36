steps:
  - say:
      en: "This is four in a row with chess pieces. You are White: line up all four of yours, across, down or diagonally."
      it: "È un quattro in fila con i pezzi degli scacchi. Hai il Bianco: allinea i tuoi quattro, anche in diagonale."
    light: P N B R
  - say:
      en: To begin, each turn you drop one piece on any empty square. Press your knight, the horse, and then b2.
      it: All’inizio si deposita un pezzo per turno, su una casella libera qualsiasi. Premi il cavallo, poi b2.
    play: N@b2 N@c2
    teaches: [placement]
  - say:
      en: "Drop two more: the little pawn on d3, then the rook, the tower, on a3."
      it: "Depositane altri due: il pedone in d3, poi la torre in a3."
    play: P@d3 B@c4 R@a3 R@c1
  - say:
      en: Black has three in a column, and a pawn still to drop. Nothing is ever captured, so you must get in the way.
      it: "Il Nero ha tre pezzi in colonna, e il pedone ancora da depositare. Qui non si cattura: devi metterti in mezzo."
    light: c1 c2 c4
  - say:
      en: "With three pieces down, you may move one instead of dropping. The rook slides in straight lines: block on c3."
      it: "Con tre pezzi in campo puoi muoverne uno, invece di depositare. La torre scorre in linea retta: portala in c3."
    play: a3-c3 c4-b3
    teaches: [movement, sliding, blocking]
  - say:
      en: The pawn takes one step the way its arrow points. Step to d4, and you have three on the diagonal.
      it: Il pedone fa un passo nel verso della freccia. Sali in d4, e avrai tre pezzi sulla diagonale.
    play: d3-d4 c1-a1
    then:
      en: At the edge, your pawn has turned round. Black had to block a1, or you would have dropped your bishop there and won.
      it: A fondo campo il pedone si è girato. Il Nero ha dovuto chiudere a1, o avresti vinto depositandoci l’alfiere.
  - anew: {position: "rN../.pb./RP.B/.n.. w"}
    say:
      en: The knight leaps in an L, over anything in its way. Leap into the gap in your row.
      it: Il cavallo salta a L, anche sopra gli altri pezzi. Fallo atterrare nel buco della tua fila.
    play: b4-c2
    teaches: [piece-powers, making-rows]
    then:
      en: Four in a row, in any order, and you win. The art is to leave each gap to a piece that can reach it.
      it: "Quattro in fila, in qualsiasi ordine: hai vinto. Il segreto è lasciare il buco al pezzo che ci può arrivare."
  - anew: {position: "rR.B/.P.b/p.n./.N.. w"}
    say:
      en: The bishop, with the pointed hat, slides along diagonals. Now find the move that wins.
      it: L’alfiere, dal cappello a punta, scorre sulle diagonali. Ora trova la mossa che vince.
    play: d4-b2
    wrong:
      en: Three of your pieces already share a line. Leave them there, and fill its gap.
      it: Tre dei tuoi pezzi sono già sulla stessa linea. Lasciali lì, e riempi il buco.
    then:
      en: The column is yours, and you win. It is a draw if a position comes up three times, or after a hundred turns each.
      it: "La colonna è tua: hai vinto. È patta, invece, se una posizione si ripete tre volte, o dopo cento turni a testa."
