steps:
  - say:
      en: Tapatan is three in a row from the Philippines. You have just three white shells, and must get them all on one line.
      it: Il Tapatan è il tre in fila delle Filippine. Hai solo tre conchiglie bianche, e devi portarle tutte sulla stessa linea.
    light: hand0
  - say:
      en: First you take turns to place a piece on a free point. Take the centre, which touches all the others.
      it: Prima si posa una pedina a turno, su un punto libero. Prendi il centro, che confina con tutti gli altri.
    play: b2 b3
    teaches: [placement]
  - say:
      en: Threaten a diagonal from a1. Then place your last shell on a3, before Black fills the top row.
      it: Minaccia una diagonale da a1. Poi posa l’ultima conchiglia in a3, prima che il Nero completi la riga in alto.
    play: a1 c3 a3 a2
  - say:
      en: Now a turn is one step along a line to a free point, with no jumps. Press your shell on a1, then b1.
      it: Ora a ogni turno si fa un passo lungo una linea, su un punto libero, senza saltare. Premi la conchiglia in a1, poi b1.
    play: a1-b1 c3-c2
    teaches: [movement]
  - say:
      en: "Black could not get there in time. One more step completes your diagonal: find it."
      it: "Il Nero non è arrivato in tempo. Ti basta un altro passo per chiudere la diagonale: trovalo."
    light: a3 b2
    play: b1-c1
    unaided: true
    wrong:
      en: Leave the two ringed shells where they are, and move the third.
      it: Lascia dove sono le due conchiglie evidenziate, e muovi la terza.
    teaches: [making-rows]
    then:
      en: "Three in a row: you win. But what if Black holds the centre?"
      it: "Tre in fila: hai vinto. E se il centro ce l’ha il Nero?"
  - anew: {moves: a1 b1 a2 c1 c3 b2}
    say:
      en: Nobody may pass, even when every move hurts. Step from c3 to c2, to shut in Black’s two bottom pieces.
      it: Non si può passare, nemmeno quando ogni mossa fa danno. Scendi da c3 a c2, per bloccare le due pedine nere in basso.
    light: b1 c1
    play: c3-c2 b2-b3
  - say:
      en: Only the piece in the centre could move, so it had to leave. Step in from a1.
      it: Poteva muovere solo la pedina al centro, e ha dovuto andarsene. Entra tu, da a1.
    play: a1-b2
    then:
      en: The middle row is yours. You forced the defender off its post.
      it: "La riga centrale è tua: hai costretto il difensore a lasciare il suo posto."
  - anew: {moves: a1 b1 c2 a2 a3 b2}
    say:
      en: "Win in two moves: force Black out of the centre, then make your row."
      it: "Vinci in due mosse: costringi il Nero a lasciare il centro, poi chiudi la tua fila."
    play: c2-c1 b2-c2 a1-b2
    wrong:
      en: First leave Black no move but from the centre. Then enter it with the shell that your row can spare.
      it: Prima fa’ in modo che il Nero possa muovere solo dal centro. Poi entraci con la conchiglia che è fuori dalla fila.
    then:
      en: Black had to move, and you win. If the same position ever comes up three times, the game is a draw.
      it: Il Nero ha dovuto muovere, e hai vinto. Se invece una posizione si ripete tre volte, è patta.
