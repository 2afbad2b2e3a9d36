steps:
  - say:
      en: "Tris is noughts and crosses. You draw the blue crosses, and win with three in a row: across, down or diagonally."
      it: A Tris ci si sfida con crocette e cerchietti. Hai le crocette blu, e vinci se ne metti tre in fila, anche in diagonale.
  - say:
      en: You and Red take turns to mark an empty cell. Press the centre, which lies on four lines.
      it: "Tu e il Rosso segnate a turno una casella vuota. Premi quella centrale: di lì passano quattro linee."
    play: b2 a3
    teaches: [placement]
  - say:
      en: Now take the bottom left corner. With two crosses on the diagonal, you threaten to win.
      it: "Ora prendi l’angolo in basso a sinistra: con due crocette sulla diagonale minacci di vincere."
    play: a1 c3
  - say:
      en: Red has stopped you, and now has two noughts on one line. Find the cell that saves you.
      it: Il Rosso ti ha fermato, e ora ha due cerchietti sulla stessa linea. Trova la casella che ti salva.
    light: a3 c3
    play: b3 b1
    unaided: true
    wrong:
      en: Then Red would finish the top row.
      it: Così il Rosso completerebbe la riga in alto.
    teaches: [blocking]
  - say:
      en: "Red has blocked you again. Play it out: the cell to the right of the centre, then the last one."
      it: "Il Rosso ha parato di nuovo. Vai fino in fondo: segna a destra del centro, poi nell’ultima casella."
    play: c2 a2 c1
    then:
      en: A full grid with no row is a draw. One threat at a time is easy to stop, so you need two at once.
      it: "Griglia piena e nessun tris: è patta. Una minaccia alla volta si para facilmente, quindi ne servono due insieme."
  - anew: {moves: b2 b3 a1 c3}
    say:
      en: Here the top left corner does more than block Red. Take it, and count your threats.
      it: Qui l’angolo in alto a sinistra non serve solo a fermare il Rosso. Prendilo, e conta le tue minacce.
    play: a3
  - say:
      en: You could win in either ringed cell, and Red can fill only one. That is a fork.
      it: Puoi vincere in tutte e due le caselle evidenziate, e il Rosso ne può chiudere una sola. È la doppia minaccia.
    light: a2 c1
    play: a2
  - say:
      en: Red has stopped the column. Finish the diagonal.
      it: Il Rosso ha chiuso la colonna. Completa la diagonale.
    play: c1
    teaches: [making-rows]
    then:
      en: Three in a row, and you win. Now find a fork by yourself.
      it: Tris, hai vinto! Ora prova a trovare una doppia minaccia senza aiuto.
  - anew: {moves: a1 b1 c1 a3}
    say:
      en: Find the cell that makes two threats at once, then finish the game.
      it: Trova la casella che crea due minacce in un colpo solo, poi chiudi la partita.
    play: c3 b2 c2
    wrong:
      en: Look for two crosses on a line with no nought. A fork makes two such lines, and then you fill one.
      it: Cerca due crocette su una linea senza cerchietti. Prima crea due linee così, poi completane una.
    then:
      en: Red could not stop both. Block every threat, look for a fork, and you know all of Tris.
      it: "Il Rosso non poteva pararle entrambe. Ferma ogni minaccia e cerca quella doppia: il Tris è tutto qui."
