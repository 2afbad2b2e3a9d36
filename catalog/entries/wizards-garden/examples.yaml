mechanisms:
  placement:
    rule: {en: Take turns to put down, it: A turno si mettono}
    moves: a1w b2b
    play: c1b
    caption:
      en: Choose a bed, then the flower’s colour.
      it: Scegli un’aiuola, poi il colore del fiore.
  flipping:
    rule: {en: "From then on, take a disc … Turn over", it: Da qui in poi … Tutti i fiori}
    moves: a1w b2b c1b d2w
    play: c2w
    caption:
      en: The bed on c2 shares a side with three flowers.
      it: L’aiuola in c2 confina per un lato con tre fiori.
  shared-pieces:
    rule: {en: The two share a reserve, it: I due hanno in comune}
    position: ..../.b../..../wwb. 1 1-1
    play: d1w
    caption:
      en: It does not matter who planted the bottom row. It goes to whoever makes it four alike.
      it: Non importa chi ha piantato la fila in basso. Va a chi la completa con quattro fiori uguali.
  making-rows:
    rule: {en: "If a rank, a file … Keep one disc", it: Se ora una traversa}
    position: w..b/w.../b.../.bww 2 1-0
    play: a1w
    caption:
      en: A white flower on a1 turns its two neighbours, and makes two lines at once.
      it: Un fiore bianco in a1 gira i due vicini, e forma due file in un colpo solo.
  placement-limits:
    rule: {en: Take turns to put down … None of the four, it: A turno si mettono … Nessuno dei quattro}
    moves: a1w b2b c1b
    play: d2w
    caption:
      en: The fourth flower may touch the other three only at a corner.
      it: Il quarto fiore può toccare gli altri tre solo in diagonale.
objectives:
  points:
    rule: {en: The game ends after … Whoever has kept, it: Si smette quando … Vince chi ha tenuto}
    position: ..../..../..../wwb. 1 2-2
    play: d1w
    caption:
      en: Two harvests each. One more leaves the garden bare, and ends the game.
      it: Due raccolti a testa. Il prossimo lascia spoglio il giardino e chiude la partita.
