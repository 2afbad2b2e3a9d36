start: {switch: western}
steps:
  - say:
      en: Shogi is Japanese chess, and you win by trapping the enemy king, K. Your side is called Black, and its pieces point up.
      it: "Nello shogi, gli scacchi giapponesi, vinci se intrappoli il re nemico, K. Tu sei il Nero: i tuoi pezzi sono quelli che puntano in su."
    light: 5a
  - say:
      en: Press a piece to see where it can go, then press the square. Step this pawn forward, to open a diagonal for your bishop, B.
      it: Tocca un pezzo per vedere dove può andare, poi tocca la casella. Avanza questo pedone, e apri la diagonale all’alfiere, B.
    light: 8h
    play: 7g7f 3c3d
    teaches: [movement]
  - say:
      en: "The marks show each piece’s move: a dot is one step, a dash any distance, a fork the knight’s leap. In a game, turn on “Western symbols”."
      it: "Ogni pezzo mostra come muove: il punto è un passo, il trattino una corsa, la forcella il salto del cavallo. In partita, attiva «Simboli occidentali»."
    light: 6i 2h 8i
    teaches: [piece-powers]
  - say:
      en: Slide your bishop up the diagonal, and capture the other. In the three far rows a piece may grow stronger, so choose Promote.
      it: "Fai correre l’alfiere in diagonale e cattura l’altro. Nelle ultime tre file un pezzo può diventare più forte: scegli Promuovi."
    play: 8h2b+ 3a2b
    then:
      en: Your rival took back. But captured pieces change sides, so each of you now has a bishop in hand.
      it: L’avversario ha ripreso. Ma i pezzi catturati cambiano padrone, e ora avete un alfiere in mano a testa.
    teaches: [capture, sliding, changing-sides]
  - say:
      en: In place of a move, you may drop a piece from your hand on an empty square. Drop the bishop where it attacks two loose pawns.
      it: Invece di muovere, puoi paracadutare su una casella libera un pezzo che hai in mano. Metti l’alfiere dove attacca due pedoni indifesi.
    light: 6c 3d
    play: B*4e 6a5b
    then:
      en: White could guard only one pawn. Drops are the heart of shogi, since an attack can come from anywhere.
      it: "Il Bianco ha potuto difenderne uno solo. È il cuore dello shogi: un attacco può piovere da ogni parte."
    teaches: [drops]
  - anew: {switch: western, position: "lns1k1snl/9/pp4ppp/2p4P1/9/2P6/PP1P2P1P/1B5R1/LNSGKGSNL b rb2g5p"}
    say:
      en: A promoted piece turns red, and most then move like the gold, G, beside your king. Push this pawn and promote it.
      it: Un pezzo promosso diventa rosso, e quasi sempre muove come l’oro, G, accanto al tuo re. Avanza questo pedone e promuovilo.
    light: 4i
    play: 2d2c+
    then:
      en: It took a pawn, and now has six ways to step. A promoted rook, R, or bishop keeps its move, and gains the king’s.
      it: Ha preso un pedone, e ora muove in sei direzioni. Da promossi, la torre, R, e l’alfiere conservano la loro mossa e aggiungono quella del re.
    teaches: [promotion]
  - anew: {switch: western, position: "lns3snl/4k4/pp4ppp/2p6/8b/2P6/PP1P3PP/1B5R1/LNSGKGSNL b Pr2g5p"}
    say:
      en: Check! A bishop attacks your king, and you must answer. Drop your pawn in its way.
      it: Scacco! Un alfiere attacca il tuo re, e devi difenderti. Paracaduta il pedone sulla sua diagonale.
    light: 1e 5i
    play: P*3g
    then:
      en: A pawn may not be dropped in a column where you have an unpromoted one, nor to give checkmate.
      it: Un pedone non si può paracadutare in una colonna dove ne hai già uno non promosso, né per dare matto.
    teaches: [check]
  - anew: {switch: western, position: "ln2k2nl/1s5b1/pp2P1ppp/2p6/9/2P6/PP1P2PPP/1B5R1/LNSGK2NL b GSr2gs4p"}
    say:
      en: Checkmate is a check with no way out. Give it in one move, by dropping your gold, G, or your silver, S.
      it: Lo scacco matto è uno scacco senza scampo. Dallo in una mossa, paracadutando l’oro, G, o l’argento, S.
    play: G*5b
    slips:
      - play: S*5b 5a4b
        why:
          en: Right square, wrong piece. A silver does not step sideways, so the king slipped past.
          it: Casella giusta, pezzo sbagliato. L’argento non muove di lato, e il re gli è sgusciato accanto.
    wrong:
      en: Drop a piece right next to the king, where your pawn guards it.
      it: Paracaduta un pezzo a contatto del re, dove il tuo pedone lo protegge.
    then:
      en: Checkmate. The gold covers every way out, and your pawn guards the gold. You win.
      it: "Scacco matto: l’oro chiude ogni via di fuga, e il pedone lo protegge. Hai vinto."
