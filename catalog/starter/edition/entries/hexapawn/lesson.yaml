steps:
  - say:
      en: You have the white pawns. Get one of them to the far rank, and you win.
      it: Hai i pedoni bianchi. Vinci se ne porti uno sull’ultima traversa.
    light: a3 b3 c3
  - say:
      en: A pawn steps straight ahead. Move the one on the left.
      it: Un pedone avanza dritto di una casella. Muovi quello a sinistra.
    play: a1-a2 b3-b2
  - say:
      en: Your middle pawn is stuck, since pawns capture only diagonally. Take Black’s with the one on the right.
      it: Il tuo pedone centrale è bloccato, perché si cattura solo in diagonale. Prendi quello nero con il pedone di destra.
    play: c1-b2 c3-c2
  - say:
      en: Black is one step from home. Get there first.
      it: Al Nero manca un passo. Arriva prima tu.
    play: b2-b3
    also: [b2-a3]
    unaided: true
    then:
      en: You win. A player who has no move loses too.
      it: Hai vinto. Perde anche chi resta senza mosse.
