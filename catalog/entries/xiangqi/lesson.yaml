start: {switch: western}
steps:
  - say:
      en: Xiangqi is Chinese chess. You are Red, and you win by trapping Black’s general. In a game, “Western symbols” gives you these pictures.
      it: Nello xiangqi, gli scacchi cinesi, hai il Rosso e devi intrappolare il generale nero. In partita, per avere queste figure scegli «Simboli occidentali».
    light: e10
  - say:
      en: Press a piece to see where it can go, then press the point. A cannon slides along the lines, so bring this one to the middle.
      it: "Premi un pezzo per vedere dove può andare, poi premi l’incrocio. Il cannone scorre lungo le linee: porta questo al centro."
    play: h3e3 c7c6
    teaches: [movement]
  - say:
      en: A horse goes one step straight, then one diagonally, and a piece on that first step blocks it. Bring yours out.
      it: Il cavallo fa un passo dritto e uno in diagonale, e un pezzo sul primo passo lo blocca. Fai uscire il tuo.
    play: h1g3 h8f8
    teaches: [piece-powers]
  - say:
      en: The chariot, shown as a tower, is your strongest piece, and slides any distance along a line. Move it to the open column.
      it: Il carro, disegnato come una torre, è il pezzo più forte, e scorre quanto vuole in linea retta. Portalo sulla colonna libera.
    play: i1h1 b10a8
    teaches: [sliding]
  - say:
      en: A cannon captures only by jumping exactly one piece, of either side. Fire over your own soldier, and take Black’s.
      it: Il cannone cattura solo scavalcando un pezzo, uno solo e di qualsiasi colore. Spara sopra il tuo soldato, e prendi quello nero.
    light: e4
    play: e3e7
    then:
      en: Your cannon does not attack the general yet, since it has nothing to jump. So Black may not put a piece between them.
      it: Il cannone non attacca ancora il generale, perché non ha nulla da scavalcare. Il Nero, quindi, non può mettere un pezzo tra i due.
    teaches: [jumping, capture]
  - anew: {switch: western, position: "2bak4/4a4/4b4/p7p/6P2/2n6/P8/9/R8/2BAK1B2 w"}
    say:
      en: Elephants go exactly two points diagonally, if the point between is empty. They only defend, since they never cross the river.
      it: Gli elefanti fanno due passi esatti in diagonale, se l’incrocio in mezzo è libero. Difendono soltanto, perché non passano mai il fiume.
    light: c1 g1
  - say:
      en: A soldier takes one step forward, and once over the river may go sideways too. Move yours towards the middle.
      it: Il soldato fa un passo avanti e, passato il fiume, anche di lato. Sposta il tuo verso il centro.
    play: g6f6 c5d3
  - say:
      en: Check! The horse attacks your general, and you must answer. Block its first step with your chariot.
      it: Scacco! Il cavallo attacca il tuo generale, e devi difenderti. Bloccagli il primo passo con il carro.
    light: d3 e1
    play: a2d2 d3f4
    teaches: [check, blocking]
  - say:
      en: The general and his advisers never leave the palace, the square with a cross. Shield him with a diagonal step of your adviser.
      it: Generale e consiglieri non escono mai dal palazzo, il quadrato con la croce. Copri il generale con un passo in diagonale del consigliere.
    light: 184,355,100,100
    play: d1e2
    then:
      en: The general himself takes one step along a line. With so little room, he is easy to trap.
      it: Il generale, invece, fa un passo in orizzontale o in verticale. Con così poco spazio, intrappolarlo è facile.
  - anew: {switch: western, position: "2b2k3/9/b8/p8/9/2R6/Pn7/9/9/3AKA3 w"}
    say:
      en: The two generals may never face each other with nothing between. So here Black’s general cannot step into the middle column.
      it: I due generali non possono mai guardarsi senza pezzi in mezzo. Qui, dunque, quello nero non può entrare nella colonna centrale.
    light: e1 e10
  - say:
      en: Checkmate is a check with no way out. Give it in one move.
      it: Lo scacco matto è uno scacco senza scampo. Dallo in una mossa.
    play: c5f5
    slips:
      - play: c5c10 a8c10
        why:
          en: That was check, but the other elephant took your chariot. Attack from another side.
          it: Era scacco, ma l’altro elefante ti ha preso il carro. Attacca da un’altra parte.
    wrong:
      en: Black’s general cannot step into the middle column. Attack him along the column where he stands.
      it: Il generale nero non può entrare nella colonna centrale. Attaccalo lungo quella in cui si trova.
    then:
      en: Checkmate. Your chariot holds one column, and your general the other. Whoever has no move loses, even when not in check.
      it: "Scacco matto: il carro tiene una colonna, il generale l’altra. Chi resta senza mosse perde, anche se non è sotto scacco."
