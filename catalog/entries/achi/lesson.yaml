steps:
  - say:
      en: Achi comes from Ghana. You have four white shells, and win by getting three in a row along a line.
      it: L’Achi viene dal Ghana. Hai quattro conchiglie bianche, e vinci se ne metti tre in fila lungo una linea.
    light: hand0
  - say:
      en: First you take turns to place a piece on a free point. Start in the centre, where four lines meet.
      it: Prima si posa una pedina a turno, su un punto libero. Comincia dal centro, dove si incrociano quattro linee.
    play: b2 a1
    teaches: [placement]
  - say:
      en: Make Red defend. Place a shell on b1, below the centre, and then one on c2.
      it: "Costringi il Rosso a difendersi: posa una conchiglia in b1, sotto il centro, e poi una in c2."
    play: b1 b3 c2 a2
  - say:
      en: Red has two bottle caps on one line. Stop them with your last shell.
      it: Il Rosso ha due tappi sulla stessa linea. Fermalo con l’ultima conchiglia.
    light: a1 a2
    play: a3 c1
    unaided: true
    wrong:
      en: Then Red would finish the left side.
      it: Così il Rosso completerebbe il lato sinistro.
    teaches: [blocking]
  - say:
      en: All eight are down, but it is no draw. Now a turn is one step along a line, into the only gap.
      it: "Le otto pedine sono in campo, ma non è patta: ora a ogni turno si fa un passo lungo una linea, entrando nell’unico buco."
    light: c3
  - say:
      en: Keep the centre. Press your shell on c2, then the gap above it.
      it: Non lasciare il centro. Premi la conchiglia in c2, poi il buco che ha sopra.
    play: c2-c3
    teaches: [movement]
  - say:
      en: Whoever can move must; otherwise they pass. Only one cap has a line to the new gap, so you have chosen Red’s move.
      it: "Chi può muovere deve farlo, altrimenti passa. Al nuovo buco arriva un solo tappo: la mossa del Rosso l’hai decisa tu."
    light: c1
    play: c1-c2
  - say:
      en: That cap was blocking your diagonal. Slide in from b1, and win.
      it: Quel tappo ti chiudeva la diagonale. Entra da b1, e vinci.
    play: b1-c1
    teaches: [making-rows]
    then:
      en: "Three in a row! That is the art of Achi: leave the gap where your rival least wants to go."
      it: "Tre in fila! L’arte dell’Achi è questa: lasciare il buco proprio dove l’avversario non vorrebbe andare."
  - anew: {position: "xox/x.o/oxo x"}
    say:
      en: Win in two moves. Slide into the centre so that Red’s only move opens a row for you.
      it: "Vinci in due mosse: entra al centro in modo che l’unica mossa del Rosso ti apra una fila."
    play: a2-b2 a1-a2 b1-a1
    also: [a3-b2 b3-a3 c3-b3]
    slips:
      - play: c3-b2 b3-c3
        why:
          en: You left the corner that Red needed for the right side. Look at the gap that you leave.
          it: Hai liberato l’angolo che serviva al Rosso per il lato destro. Guarda quale buco lasci.
    wrong:
      en: Not that one. Which cap will have to fill your gap, and which line will it open?
      it: Non quella. Quale tappo dovrà riempire il tuo buco, e quale linea lascerà aperta?
    then:
      en: Red had to step aside, and you win. If the same position ever comes up three times, the game is a draw.
      it: Il Rosso ha dovuto farsi da parte, e hai vinto. Se invece una posizione si ripete tre volte, è patta.
