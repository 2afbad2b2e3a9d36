mechanisms:
  sowing:
    rule: {en: Lift all the seeds, it: Raccogli tutti i semi}
    play: d1
    caption:
      en: Four seeds from d1 go round the corner, into North’s row.
      it: I quattro semi di d1 girano l’angolo ed entrano nella fila di Nord.
  capture:
    rule: {en: If your last seed falls, it: Se il tuo ultimo seme}
    position: 4,4,4,4,2,5/4,4,4,4,4,2 s 0 3
    play: f1
    caption:
      en: The second seed from f1 will make a three in e2.
      it: Il secondo seme di f1 porterà e2 a tre.
  chain-moves:
    rule: {en: If your last seed falls … If the pit before, it: Se il tuo ultimo seme … Se anche la buca}
    position: 4,4,1,2,1,2/1,1,0,0,0,4 s 14 14
    play: f1
    caption:
      en: North has four pits running with one or two seeds, and f1 reaches them all.
      it: Nord ha quattro buche di fila con uno o due semi, e da f1 si raggiungono tutte.
  forced-move:
    rule: {en: If your opponent’s row is empty, it: Se all’inizio del tuo turno}
    position: 0,0,0,0,0,0/5,0,0,3,0,0 s 20 20
    play: d1
    caption:
      en: North has nothing to sow. Only the seeds of d1 go far enough.
      it: Nord non ha nulla da seminare. Solo i semi di d1 arrivano fin là.
objectives:
  capture:
    rule: {en: Whoever captures 25, it: Chi cattura almeno 25}
    position: 1,0,3,0,2,0/1,0,2,0,0,2 s 22 15
    play: f1
    caption:
      en: South has 22 seeds, and needs three more.
      it: "Sud ha 22 semi: gliene mancano tre."
