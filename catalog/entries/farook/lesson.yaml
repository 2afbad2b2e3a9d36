steps:
  - say:
      en: You are White in Farook. Win with four stones in a line, even a diagonal, in a square of two by two, or on the four corners.
      it: A Farook hai il Bianco. Vinci con quattro pezzi in linea, anche in diagonale, in un quadrato di due per due o sui quattro angoli.
    light: a1 a4 d1 d4
  - say:
      en: On your turn you may place a stone on any empty square. Place one on b2, then another beside it.
      it: Al tuo turno puoi posare un pezzo su una casella vuota. Mettine uno in b2, poi un altro lì accanto.
    play: b2 c3 c2 b3
    teaches: [placement]
  - say:
      en: "Add b1, to threaten a square. Black will block it: then play a2, which threatens another square and a line at once."
      it: "Posa in b1, per minacciare un quadrato. Il Nero parerà: allora gioca in a2, e le minacce saranno due, un quadrato e una linea."
    play: b1 c1 a2 d2
  - say:
      en: Black has blocked the line. Find the stone that wins.
      it: Il Nero ha chiuso la linea. Trova dove posare per vincere.
    play: a1
    unaided: true
    wrong:
      en: Look for three white stones in a square of two by two, with the fourth place empty.
      it: Cerca un quadrato di due per due con tre pezzi bianchi e una casella vuota.
    teaches: [making-rows]
    then:
      en: A square, and you win. But what if your six stones run out first?
      it: "Quadrato: hai vinto. E se i tuoi sei pezzi finiscono prima?"
  - anew: {position: "x.oo/xox./.o.o/xoxx x"}
    say:
      en: With your six down, you may place an amber stone. It counts for both sides, so choose its square with care, and win.
      it: "Posati i tuoi sei, puoi mettere un pezzo d’ambra. Vale per entrambi: scegli bene la casella, e vinci."
    light: shared-hand
    play: a2
    unaided: true
    slips:
      - play: b4
        why:
          en: The amber stone counts for Black too, and you have finished Black’s column.
          it: L’ambra vale anche per il Nero, e gli hai completato la colonna.
    wrong:
      en: Press the empty square that completes a line of yours.
      it: Premi la casella vuota che completa una tua linea.
    teaches: [shared-pieces]
    then:
      en: Three white stones and an amber one make a line. On b4, the same stone would have won for Black.
      it: Tre pezzi bianchi e uno d’ambra fanno una linea. In b4 lo stesso pezzo avrebbe fatto vincere il Nero.
  - anew: {position: "xx.s/ooo./oxox/sxxo x"}
    say:
      en: "On any turn you may instead step a stone one square, any way. Block Black’s line: press d2, then d3."
      it: "Invece di posare puoi sempre fare un passo, in qualsiasi direzione. Ferma la linea nera: premi d2, poi d3."
    light: a3 b3 c3
    play: d2-d3 b3-c4
    teaches: [movement]
  - say:
      en: A stone may not move along the same line two turns running. Yours came up the column, so it cannot go back down.
      it: Un pezzo non può muovere sulla stessa linea per due turni di seguito. Il tuo è salito lungo la colonna, e non può ridiscendere.
    light: d2
    teaches: [no-going-back]
  - say:
      en: It can go sideways, though. Your stones may also jump one white or black neighbour, capturing nothing. Jump to b3.
      it: Di lato però può andare. I tuoi pezzi possono anche saltare un vicino bianco o nero, senza mangiarlo. Salta in b3.
    light: c3
    play: d3-b3
    teaches: [jumping]
    then:
      en: The column is yours. Once your six are down, you may step the amber stones too.
      it: La colonna è tua. Posati i tuoi sei, puoi spostare di un passo anche i pezzi d’ambra.
  - anew: {position: "sxo./oo.o/xxxo/soxx x"}
    say:
      en: Both amber stones count as yours. Find the move that wins at once.
      it: I due pezzi d’ambra valgono come tuoi. Trova la mossa che vince subito.
    play: b4-d4
    wrong:
      en: Lines and squares are not the only patterns. How many corners count as yours?
      it: Non ci sono solo linee e quadrati. Quanti angoli valgono già come tuoi?
    then:
      en: "All four corners, and you win. Do not dawdle in a real game: after fifty moves it is a draw."
      it: "I quattro angoli: hai vinto. In partita non perdere tempo, perché dopo cinquanta mosse è patta."
