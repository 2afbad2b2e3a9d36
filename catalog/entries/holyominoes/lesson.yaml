steps:
  - say:
      en: This is a puzzle for one. Fill the board with all thirteen pieces, each with its hole over a peg.
      it: È un rompicapo da fare da soli. Riempi il tavoliere con le tredici tessere, ognuna con il buco su un piolo.
  - say:
      en: Press the big square in the tray, then the lit peg.
      it: Tocca il quadrato grande, in basso, poi il piolo illuminato.
    play: O e3
    teaches: [placement]
  - say:
      en: Most pieces need turning. Take the lit L, turn it twice, and fit it into the top left corner.
      it: Quasi tutte le tessere vanno ruotate. Prendi la L illuminata, ruotala due volte e incastrala nell’angolo in alto a sinistra.
    play: L1 turn turn c7
    teaches: [shape-fitting]
  - say:
      en: Flip gives you a piece’s mirror image. Flip this L, and it fits the bottom left corner.
      it: "Con Capovolgi ottieni la tessera allo specchio. Capovolgi questa L: entrerà nell’angolo in basso a sinistra."
    play: L3 flip a1
    then:
      en: Corners and crowded pegs are the places to start, since few pieces fit there.
      it: Conviene partire dagli angoli e da dove i pioli sono fitti, perché lì entrano poche tessere.
  - jump: M g7
    say:
      en: A piece may fit and still be wrong, like the single square at the top right. Press it to lift it, and move it one peg left.
      it: Una tessera può entrare ed essere sbagliata, come il quadratino in alto a destra. Toccalo per riprenderlo, e spostalo di un piolo a sinistra.
    play: lift-g7 f7
  - say:
      en: That frees the corner peg for a bar. Take it, turn it upright, and lay it down the right edge.
      it: Così il piolo d’angolo è libero per una barra. Prendila, mettila in verticale e posala lungo il bordo destro.
    play: I1 turn g7
    then:
      en: Each layout has just one solution. If you get stuck in a real game, Hint finds a wrong piece or shows a right one.
      it: Ogni schema ha una sola soluzione. Se in partita ti blocchi, Consiglio scova una tessera sbagliata o ne indica una giusta.
  - jump: T1 flip turn a3 I2 flip d5 L4 d7 S2 turn turn turn f6 L2 turn flip d3 T3 e2 T2 turn flip g2
    say:
      en: One piece is left. Take it, flip it once, and turn it until it matches the gap. Then put it on its peg.
      it: Resta una sola tessera. Prendila, capovolgila una volta e ruotala finché combacia con il vuoto. Poi infilala sul piolo.
    play: S1 flip turn b2
    also:  # A whole turn too many, before the flip or after it, is no mistake.
      - S1 turn flip turn turn b2
      - S1 turn turn flip turn turn turn b2
      - S1 turn turn turn flip b2
      - S1 turn turn turn turn flip turn b2
      - S1 flip turn turn turn turn turn b2
      - S1 turn flip turn turn turn turn turn turn b2
      - S1 turn turn flip turn turn turn turn turn turn turn b2
      - S1 turn turn turn flip turn turn turn turn b2
      - S1 turn turn turn turn flip turn turn turn turn turn b2
    wrong:
      en: The last piece needs just one flip. Turn it until it fits, and then press the free peg.
      it: L’ultima tessera va capovolta una volta sola. Ruotala finché entra, poi tocca il piolo libero.
    then:
      en: The board is full, and the puzzle solved. There are 33 more layouts, from gentle to fiendish.
      it: Il tavoliere è pieno, e il rompicapo è risolto. Ti aspettano altri 33 schemi, sempre più difficili.
