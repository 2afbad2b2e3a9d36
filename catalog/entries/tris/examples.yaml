mechanisms:
  placement:
    rule: {en: Draw your mark in any, it: Si traccia il proprio segno}
    play: b2 a1
    caption:
      en: Every cell is open to you, but the centre lies on four lines.
      it: Puoi scegliere qualsiasi casella, ma dal centro passano quattro linee.
  making-rows:
    rule: {en: You win as soon as three, it: Vince chi per primo riempie}
    moves: b2 b3 a1 c3 a3 a2
    play: c1
    caption:
      en: The noughts have stopped one row of crosses. The diagonal is still open.
      it: I cerchietti hanno fermato una fila di crocette, ma la diagonale è ancora aperta.
  blocking:
    rule: {en: A cell that you mark, it: Una casella segnata}
    moves: a1 b2 c3 b3
    play: b1
    caption:
      en: The noughts have two in the middle column. Take the third cell from them.
      it: I cerchietti sono già due nella colonna centrale. Togli loro la terza casella.
objectives:
  align:
    rule: {en: You win as soon as three, it: Vince chi per primo riempie}
    moves: a1 a2 b1 b2
    play: c1
    caption:
      en: Both sides have two in a row, and the crosses are to play.
      it: Entrambi hanno due segni in fila, ma tocca alle crocette.
