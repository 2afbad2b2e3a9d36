mechanisms:
  placement:
    rule: {en: Take turns putting one piece … The very first, it: A turno si posa … La primissima}
    play: c1 c3
    caption:
      en: The centre is closed to your first piece, but not to Yellow’s answer.
      it: Il centro è vietato alla tua prima pedina, ma non alla risposta del Giallo.
  movement:
    rule: {en: Then take turns moving, it: "Poi, sempre a turno"}
    moves: c1 c3 b2 a3 e3 d2
    play: b2-a1
    caption:
      en: All six pieces are down. Step into the corner, to have two on the bottom row.
      it: Le sei pedine sono in campo. Scendi nell’angolo, per averne due sulla riga in basso.
  making-rows:
    rule: {en: You win as soon as your pieces, it: Vince chi per primo ha}
    moves: c1 c3 b2 a1
    play: a3
    caption:
      en: Blue has two on a short diagonal, which counts like any other row.
      it: Il Blu ha due pedine su una diagonale corta, che vale quanto ogni altra fila.
objectives:
  align:
    rule: {en: You win as soon as your pieces, it: Vince chi per primo ha}
    moves: a1 c3 c1 b4
    play: e1
    caption:
      en: Yellow has left the bottom row open.
      it: Il Giallo ha lasciato aperta la riga in basso.
