mechanisms:
  placement:
    rule: {en: Your first three turns, it: Nei primi tre turni}
    play: N@b2 B@c2
    caption:
      en: Any piece may go on any empty square. Begin with the knight.
      it: Ogni pezzo può andare su qualsiasi casella libera. Comincia dal cavallo.
  movement:
    rule: {en: With three of your pieces, it: Chi ha tre pezzi}
    moves: N@b2 B@c2 R@c3 N@b3 P@a1 R@d4
    play: a1-a2
    caption:
      en: Three of yours are down, so they may move. The pawn follows its arrow.
      it: Hai tre pezzi in campo, quindi puoi muoverli. Il pedone segue la sua freccia.
  making-rows:
    rule: {en: Four in a row win, it: Il quattro in fila}
    moves: N@b2 B@c2 R@c3 N@b3 P@a1 R@d1
    play: B@d4
    caption:
      en: Three stand on the long diagonal, and your bishop is still in hand.
      it: Tre pezzi sono sulla grande diagonale, e hai ancora l’alfiere in riserva.
  piece-powers:
    rule: {en: The knight leaps, it: Il cavallo salta}
    moves: N@b2 B@c2 R@c3 N@b3 P@a1 R@d4
    play: b2-a4
    caption:
      en: Black’s knight stands in front of yours, which leaps past it.
      it: Il cavallo nero sta davanti al tuo, che però può saltarlo.
  sliding:
    rule: {en: The rook slides … Neither, it: La torre scorre … Nessuno dei due}
    moves: N@b2 B@c2 R@c3 N@b3 P@a1 R@d4 a1-a2
    play: d4-d1
    caption:
      en: Your rook has the whole file to itself.
      it: La tua torre ha tutta la colonna libera.
  blocking:
    rule: {en: A single enemy piece, it: Basta un pezzo avversario}
    moves: N@b2 B@c2 R@c3 N@b3 P@a1
    play: R@d4
    caption:
      en: White has three on the long diagonal, and a bishop in hand. Fill the fourth square.
      it: Il Bianco ha tre pezzi sulla grande diagonale e l’alfiere in riserva. Occupa la quarta casella.
objectives:
  align:
    rule: {en: The aim is to line up, it: Lo scopo è mettere}
    moves: N@a2 B@c3 R@b2 N@b3 P@c2 R@a4
    play: B@d2
    caption:
      en: The second rank lacks only your bishop.
      it: Alla seconda traversa manca solo il tuo alfiere.
