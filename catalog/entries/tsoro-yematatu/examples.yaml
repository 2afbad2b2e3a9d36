mechanisms:
  placement:
    rule: {en: Take turns putting one piece, it: A turno si posa}
    play: b3 b2
    caption:
      en: The apex lies on three of the five lines. Begin there.
      it: Dal vertice passano tre linee su cinque. Comincia da lì.
  movement:
    rule: {en: "On your turn, bring one … It may step", it: Al proprio turno si porta}
    moves: a1 b1 c1 a2 b2 c2
    play: b2-b3
    caption:
      en: Only the apex is free, and your piece in the middle is next to it.
      it: È libero solo il vertice, e la tua pedina al centro gli sta accanto.
  jumping:
    rule: {en: A piece may also jump … The piece jumped, it: Al proprio turno si porta … La pedina scavalcata}
    moves: a1 b1 c1 a2 b2 c2
    play: a1-b3
    caption:
      en: A black bean stands between a1 and the apex. Jump over it.
      it: Tra a1 e il vertice c’è una pedina nera. Scavalcala.
  making-rows:
    rule: {en: Three on a line win, it: Tre pedine su una linea}
    moves: b3 b2 a1 c1
    play: a2
    caption:
      en: White holds both ends of the left side.
      it: Il Bianco occupa i due estremi del lato sinistro.
objectives:
  align:
    rule: {en: Three on a line win, it: Tre pedine su una linea}
    moves: a1 b3 b1 b2
    play: c1
    caption:
      en: Black has left the base open.
      it: Il Nero ha lasciato aperta la base.
