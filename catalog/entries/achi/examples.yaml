mechanisms:
  placement:
    rule: {en: Take turns putting one piece, it: Si parte dal tavoliere vuoto}
    play: b2 a1
    caption:
      en: Four lines cross at the centre. Put your first cowrie there.
      it: Al centro s’incrociano quattro linee. Posa lì la prima conchiglia.
  movement:
    rule: {en: One point is now free … On your turn, it: Ora resta libero … Al proprio turno}
    moves: b2 a1 b1 b3 a2 c2 c3 c1
    play: a2-a3 a1-a2
    caption:
      en: All eight pieces are down, and only a3 is free. Each move opens a new gap.
      it: Le otto pedine sono in campo e resta libero solo a3. Ogni mossa apre un nuovo buco.
  making-rows:
    rule: {en: Three in a row win at once, it: Tre pedine in fila vincono}
    moves: b2 a1 b1 b3 a2 c2 c3 c1 a2-a3 a1-a2
    play: b1-a1
    caption:
      en: Red has had to leave a1, the end of White’s diagonal.
      it: Il Rosso ha dovuto lasciare a1, proprio in fondo alla diagonale del Bianco.
  blocking:
    rule: {en: A piece of yours on a line, it: Una propria pedina su una linea}
    moves: b2 a1 b1
    play: b3
    caption:
      en: White has two on the middle column. Shut it.
      it: Il Bianco ha due pedine sulla colonna centrale. Chiudila.
objectives:
  align:
    rule: {en: Three in a row win at once, it: Tre pedine in fila vincono}
    moves: b2 a1 a2 c1
    play: c2
    caption:
      en: Red has left the middle row open.
      it: Il Rosso ha lasciato aperta la riga centrale.
