mechanisms:
  movement:
    rule: {en: On your turn, it: A ogni turno}
    play: 7g7f
    caption:
      en: One step of this pawn opens a diagonal for the bishop.
      it: Un passo di questo pedone apre la diagonale all’alfiere.
  capture:
    rule: {en: Every piece captures, it: Ogni pezzo cattura}
    moves: 2g2f 8c8d 2f2e 8d8e 2e2d 2c2d
    play: 2h2d
    caption:
      en: A white pawn stands in front of Black’s rook, with nothing between them.
      it: Davanti alla torre del Nero c’è un pedone bianco, e in mezzo nulla.
  drops:
    rule: {en: A captured piece loses … In place of a move, it: Il pezzo catturato perde … Invece di muovere}
    moves: 7g7f 3c3d 8h2b+ 3a2b
    play: B*4e
    caption:
      en: The bishops have been exchanged. Black’s waits on the stand, ready to come back.
      it: Gli alfieri sono stati cambiati. Quello del Nero aspetta in mano, pronto a rientrare.
  promotion:
    rule: {en: The three ranks farthest … When a move starts, it: Le tre traverse più lontane … Quando una mossa}
    position: 4k4/9/9/7P1/9/9/9/9/4K4 b -
    play: 2d2c+
    caption:
      en: The pawn is one step from the enemy camp. Turned over, it will move like a gold.
      it: Il pedone è a un passo dal campo nemico. Una volta girato, muoverà come l’oro.
  check:
    rule: {en: You may not leave your king, it: Non si può lasciare}
    position: 4k4/9/9/9/4r4/9/9/9/3GK4 b -
    play: 6i5h
    caption:
      en: White’s rook attacks the king. Put the gold in its way.
      it: La torre del Bianco attacca il re. Sbarrale la strada con l’oro.
  piece-powers:
    rule: {en: Each kind has a move, it: Ciascun tipo di pezzo}
    switch: western
    moves: 7g7f 3c3d
    play: 8i7g
    caption:
      en: The marks on each piece show its move. The knight leaps two squares ahead and one aside.
      it: I segni su ogni pezzo ne mostrano la mossa. Il cavallo salta due caselle avanti e una di lato.
  changing-sides:
    rule: {en: A captured piece loses, it: Il pezzo catturato perde}
    moves: 7g7f 3c3d 8h2b+
    play: 3a2b
    caption:
      en: Black’s promoted bishop is in White’s camp. Take it, and it is White’s to use.
      it: L’alfiere promosso del Nero è in campo bianco. Catturalo, e passerà al Bianco.
  sliding:
    rule: {en: "The rook, the bishop and the lance", it: "Torre, alfiere e lancia"}
    moves: 7g7f 3c3d
    play: 2h6h
    caption:
      en: The rook has a clear rank, as far as its own bishop.
      it: La torre ha la traversa libera fino al proprio alfiere.
objectives:
  checkmate:
    rule: {en: You may not leave your king … If you have no legal, it: Non si può lasciare … Chi non ha mosse}
    position: 4k4/9/4P4/9/9/9/9/9/4K4 b G
    play: G*5b
    caption:
      en: Drop the gold in front of the king, where the pawn guards it.
      it: Paracaduta l’oro davanti al re, dove il pedone lo protegge.
