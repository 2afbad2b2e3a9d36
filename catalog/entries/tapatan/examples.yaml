mechanisms:
  placement:
    rule: {en: Take turns putting one piece, it: A turno si posa}
    play: b2 a1
    caption:
      en: The centre touches every other point. Put your first shell there.
      it: Il centro confina con tutti gli altri punti. Posa lì la prima conchiglia.
  movement:
    rule: {en: "From then on, a turn", it: Da quel momento}
    moves: b2 a1 c2 a2 a3 c1
    play: b2-b3 a1-b1
    caption:
      en: All six pieces are down. Step from the centre towards the top row.
      it: Le sei pedine sono in campo. Sali dal centro verso la riga in alto.
  making-rows:
    rule: {en: Three in a row win at once, it: Tre pedine in fila vincono}
    moves: b2 a1 c2 a2 a3 c1 b2-b3 a1-b1
    play: c2-c3
    caption:
      en: White is one step from the top row.
      it: Al Bianco manca un passo per completare la riga in alto.
objectives:
  align:
    rule: {en: Three in a row win at once, it: Tre pedine in fila vincono}
    moves: b2 b1 a1 a2
    play: c3
    caption:
      en: Black has left the diagonal open, and White has one piece still to place.
      it: Il Nero ha lasciato aperta la diagonale, e il Bianco ha ancora una pedina da posare.
