mechanisms:
  movement:
    rule: {en: The rook slides along, it: La torre scorre}
    play: c1-c2
    caption:
      en: The rook has one free square ahead of it.
      it: La torre ha davanti una casella libera.
  capture:
    rule: {en: A piece captures by, it: Si cattura arrivando}
    moves: b1-a2
    play: b3-a2
    caption:
      en: White’s bishop has stepped on to the diagonal of yours.
      it: L’alfiere bianco si è messo sulla diagonale del tuo.
  drops:
    rule: {en: When you capture a bishop … On any later, it: Chi cattura un alfiere … In un turno qualsiasi}
    moves: b1-a2 b3-a2
    play: B@b2
    caption:
      en: Your bishop has been captured, and waits on the wall. Drop it in the centre.
      it: Il tuo alfiere è stato catturato e aspetta sulle mura. Depositalo al centro.
  check:
    rule: {en: A knight that could be captured … You may never, it: Il cavallo minacciato … Non si può mai}
    moves: b1-a2 b3-a2 c1-c3
    play: a3-b1
    caption:
      en: White’s rook attacks your knight along the rank. Leap out of check.
      it: La torre bianca attacca il tuo cavallo lungo la traversa. Salta via dallo scacco.
  piece-powers:
    rule: {en: The rook slides along … The knight leaps, it: La torre scorre … Il cavallo salta}
    moves: c1-c2
    play: a3-b1
    caption:
      en: No other piece moves like the knight. Leap from the corner, and take the bishop.
      it: Nessun altro pezzo muove come il cavallo. Salta dall’angolo e prendi l’alfiere.
  no-going-back:
    rule: {en: The piece that you moved, it: Il pezzo mosso al turno}
    moves: c1-c2 a3-b1
    play: c2-b2
    caption:
      en: Black’s knight has just come from a3. Give check, and it may not flee back there.
      it: "Il cavallo nero è appena arrivato da a3. Dagli scacco: non potrà tornarci."
objectives:
  checkmate:
    rule: {en: You may never end your turn, it: Non si può mai chiudere}
    moves: b1-a2 b3-a2
    play: B@b2
    caption:
      en: Your rook guards both of the black knight’s ways out. All that is missing is a check.
      it: La tua torre controlla le due vie di fuga del cavallo nero. Manca solo lo scacco.
