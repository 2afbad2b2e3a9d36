mechanisms:
  movement:
    rule: {en: On your turn you move one, it: A ogni turno si muove}
    play: b1-a2
    caption:
      en: The fool’s first move is a king’s step.
      it: La prima mossa del matto è un passo da re.
  capture:
    rule: {en: The archbishop leaps, it: L’arcivescovo salta}
    play: a1-b3
    caption:
      en: Black’s fool is a knight’s leap from your archbishop.
      it: Il matto nero è a un salto di cavallo dal tuo arcivescovo.
  drops:
    rule: {en: A captured fool is handed, it: Il matto catturato si restituisce}
    moves: a1-b3
    play: F@a2
    caption:
      en: Your fool has just been captured. Drop it straight back, with check.
      it: Il tuo matto è appena stato catturato. Rimettilo subito in gioco, con scacco.
  check:
    rule: {en: An archbishop that could, it: L’arcivescovo minacciato}
    moves: a1-b3 F@a2
    play: b3-a2
    caption:
      en: Black’s fool attacks your archbishop. Nothing else may be done until it is safe.
      it: Il matto nero attacca il tuo arcivescovo. Prima di tutto devi metterlo in salvo.
  piece-powers:
    rule: {en: The archbishop leaps, it: L’arcivescovo salta}
    play: a1-b3
    caption:
      en: No fool can cross from corner to corner. The archbishop can.
      it: Nessun matto può andare da un angolo a quello opposto. L’arcivescovo sì.
  promotion:
    rule: {en: Every move that the fool, it: Ogni volta che muove}
    play: b1-b2
    caption:
      en: "Watch the fool’s badge: it sets out as a king, and arrives as a bishop."
      it: "Guarda il medaglione del matto: parte da re e arriva da alfiere."
