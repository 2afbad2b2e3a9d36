steps:
  - say:
      en: "African Queen is draughts with leapfrog and magic rings. You are White: capture or block every black piece to win."
      it: "African Queen somiglia alla dama, con cavallina e anelli magici. Hai il Bianco: vinci se catturi o blocchi tutte le pedine nere."
  - say:
      en: A piece steps one square diagonally forward. Press the one on d2, then e3.
      it: Una pedina fa un passo avanti in diagonale. Premi quella in d2, poi e3.
    play: d2-e3 b6-a5
    teaches: [movement]
  - say:
      en: "Or it jumps a neighbour: ahead, diagonally ahead or sideways. Leapfrog from c1 to c3: your piece on c2 comes to no harm."
      it: "Oppure salta una vicina: in avanti, anche in diagonale, o di lato. Vai da c1 a c3: la tua pedina scavalcata resta dov’è."
    light: c2
    play: c1-c3 f6-g5
    teaches: [jumping]
    then:
      en: Leapfrogging brings the back row into play at once. A piece may jump several times in one turn.
      it: Con la cavallina entra subito in gioco anche la fila dietro. In un turno una pedina può fare più salti.
  - anew: {position: "b.b...b/......./...b.b./......./..w..../..w..../.w....w w 2"}
    say:
      en: "An enemy that is jumped is captured, and whoever can capture must. So set a trap: step from c3 to d4."
      it: "Una pedina avversaria saltata è catturata, e chi può catturare deve farlo. Tendi allora una trappola: vai da c3 a d4."
    light: d5
    play: c3-d4 d5-d3
    teaches: [forced-move]
  - say:
      en: Black had to take it. Now jump that piece, and go on over the next. Press c2, then where the chain ends, on g6.
      it: "Il Nero ha dovuto prenderla. Ora salta quella pedina, e prosegui sulla successiva: premi c2, poi l’arrivo, in g6."
    light: d3 f5
    play: c2-e4-g6
    teaches: [capture, chain-moves]
    then:
      en: Two for one. Flat pieces keep to the flat squares and round ones to the hollows, but either can capture the other.
      it: Due per una. Le pedine piatte restano sulle caselle piane e le tonde su quelle forate, ma si catturano a vicenda.
  - anew: {position: "b.....b/......./...w.../...B.../......./.....b./w...... w 2"}
    say:
      en: "The far row crowns nobody. To go backwards a piece needs a ring: press your rings, then your piece on d5."
      it: "In fondo non si fa dama: per andare all’indietro serve un anello. Premi i tuoi anelli, poi la pedina in d5."
    play: ring-d5
    teaches: [promotion]
  - say:
      en: That did not use up your turn. Now jump back over the black piece, which wears a ring too.
      it: Il turno è ancora tuo. Ora salta all’indietro la pedina nera, che porta anche lei un anello.
    play: d5-d3
    then:
      en: Whoever captures a ringed piece keeps the ring. So leave yours in hand until they are needed.
      it: Chi cattura una pedina con l’anello se lo tiene. Conserva quindi i tuoi finché non servono.
  - anew: {position: "......./......./...bw../.b...../......./......w/.....w. w 2"}
    say:
      en: Black has two pieces left. Capture both in this turn.
      it: Al Nero restano due pedine. Catturale entrambe in questo turno.
    play: ring-e5 e5-c5-a3
    slips:
      - play: e5-c5
        why:
          en: "That takes only one. The second jump goes backwards: what does your piece need first?"
          it: "Così ne prendi una sola. Il secondo salto è all’indietro: che cosa serve prima alla tua pedina?"
    wrong:
      en: Which piece will do the jumping? It must be able to go backwards.
      it: Quale pedina farà i salti? Deve poter andare all’indietro.
    then:
      en: A ring, a jump sideways and a jump back. Black has nothing left, and you win.
      it: Un anello, un salto di lato e uno all’indietro. Al Nero non resta nulla, e hai vinto.
