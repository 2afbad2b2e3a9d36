mechanisms:
  paths:
    rule: {en: Draw one straight stroke, it: Si traccia un solo tratto}
    moves: a2-a6 a6-c6
    play: c6-c4 c4-e4
    caption:
      en: There is no course until you draw it. Carry the line on downwards.
      it: Il percorso non esiste finché non lo si disegna. Prosegui la linea verso il basso.
  challenge:
    rule: {en: A careless stroke … If your rival cannot, it: Basta una distrazione … L’avversario va avanti}
    moves: b1-b4 b4-a4 b1-c1 a4-a3 e2-e5
    play: fatal-error give-up
    caption:
      en: The line from a3 can only run into the corner, and never get out. Make the call.
      it: Da a3 la linea può solo finire nell’angolo, senza più uscirne. Dichiara l’errore.
  shared-pieces:
    rule: {en: Here Red begins, it: Qui comincia il Rosso}
    moves: b2-b5 b5-e5 e5-e2
    play: e2-b2
    caption:
      en: Red drew two of these three sides, but they serve Blue just as well.
      it: Due di questi tre lati li ha tracciati il Rosso, ma servono altrettanto bene al Blu.
objectives:
  topological:
    rule: {en: You win if your stroke … The circuit may, it: Vince chi con il proprio tratto … Il circuito può}
    moves: a2-a6 a6-c6 c6-c4 c4-e4 e6-f6 f6-f3 f3-d3 e1-b1 b1-b2 e4-e5 d3-d2 d2-e2 e5-e6 a2-b2
    play: e2-e1
    caption:
      en: One gap is left in this winding line.
      it: In questa linea tortuosa resta un solo varco.
  last-move:
    rule: {en: You win if your stroke, it: Vince chi con il proprio tratto}
    moves: a1-a6 a6-f6 f6-f1 f1-e1 e1-e5 e5-d5 d5-d1 c1-c5 c5-b5 b5-b4 d1-c1
    play: b4-b2 b2-b1 b1-a1
    caption:
      en: "Stop on b2, and two short strokes remain: one for Red, and the last for you."
      it: "Fermati in b2 e resteranno due trattini: uno per il Rosso, l’ultimo per te."
