steps:
  - say:
      en: This is Zimbabwe’s three in a row. Fill one of the five lines with your three white stones, and you win.
      it: Questo è il tre in fila dello Zimbabwe. Vinci se riempi una delle cinque linee con le tue tre pedine bianche.
    light: hand0
  - say:
      en: First you take turns to place a piece. Take the top, where three lines meet, and then the point below it.
      it: Prima si posa una pedina a turno. Prendi il vertice, da cui partono tre linee, e poi il punto subito sotto.
    play: b3 a1 b2 b1
    teaches: [placement]
  - say:
      en: Black has two beans on one line. Stop them with your last stone.
      it: Il Nero ha due pedine sulla stessa linea. Fermalo con l’ultima delle tue.
    light: a1 b1
    play: c1 c2
    unaided: true
    wrong:
      en: Then Black would finish the bottom row.
      it: Così il Nero completerebbe la base.
  - say:
      en: "One gap is left, and from now on every move goes into it. Step there: press your middle stone, then the gap."
      it: "Resta un solo buco, e d’ora in poi ogni mossa finisce lì. Entraci con un passo: premi la pedina centrale, poi il buco."
    play: b2-a2 b1-b2
    teaches: [movement]
  - say:
      en: You may also jump along a line, over one piece of either colour. Leap from the top, over the bean.
      it: Puoi anche saltare, lungo una linea, una pedina tua o avversaria. Parti dal vertice e scavalca quella nera.
    light: b2
    play: b3-b1 b2-b3
    teaches: [jumping]
    then:
      en: "Nothing is captured. But beware: Black can jump too, so even a distant bean may reach the gap."
      it: "Non si mangia nulla. Attenzione, però: salta anche il Nero, e al buco può arrivare pure una pedina lontana."
  - say:
      en: Two of your stones can step into the gap, and one of those steps loses. Make the safe one.
      it: Due tue pedine possono entrare nel buco, ma uno dei due passi perde. Fai quello sicuro.
    play: b1-b2
    unaided: true
    slips:
      - play: a2-b2 c2-a2
        why:
          en: That stone was guarding the left side. Black jumped over it, and made a row.
          it: Quella pedina sorvegliava il lato sinistro. Il Nero l’ha scavalcata e ha chiuso la fila.
    then:
      en: Your stone on the left stays on guard, between two beans. Always ask who could jump into your gap.
      it: La pedina a sinistra resta di guardia tra le due nere. Chiediti sempre chi può saltare nel buco che lasci.
  - anew: {position: "./xoo/xox x"}
    say:
      en: All three of your stones can reach the gap. Find the move that wins.
      it: Tutte e tre le tue pedine possono raggiungere il buco. Trova la mossa che vince.
    play: c1-b3
    wrong:
      en: That stone is already on the line that you need. Bring in another.
      it: Quella pedina è già sulla linea che ti serve. Fanne arrivare un’altra.
    teaches: [making-rows]
    then:
      en: A jump, and the left side is yours. If the same position ever comes up three times, the game is a draw.
      it: Un salto, e il lato sinistro è tuo. Se invece una posizione si ripete tre volte, è patta.
