mechanisms:
  movement:
    rule: {en: Step to an empty, it: Il passo}
    play: d2-e3 b6-a5
    caption:
      en: A step goes diagonally forward, so a round piece stays in the hollows.
      it: Il passo va avanti in diagonale, così una pedina tonda resta sulle caselle forate.
  capture:
    rule: {en: An enemy piece that you jump, it: Una pedina avversaria scavalcata}
    position: b.b...b/......./......./...b.../...w.../......./w.....w w 2
    play: d3-d5
    caption:
      en: A black piece stands straight ahead, with an empty square behind it.
      it: Hai davanti una pedina nera, con una casella libera alle spalle.
  promotion:
    rule: {en: Reaching the far rank … From then on, it: Arrivare in fondo … In compenso}
    position: b.....b/......./...w.../...B.../......./.....b./w...... w 1
    play: ring-d5 d5-d3
    caption:
      en: Black’s ringed piece is behind yours. Put on a ring, and jump back over it.
      it: La pedina nera con l’anello è alle tue spalle. Infila un anello e saltala all’indietro.
  jumping:
    rule: {en: Your own pieces stay, it: Le proprie pedine scavalcate}
    play: d1-d3
    caption:
      en: The back rank need not wait. Leapfrog the piece in front.
      it: La prima traversa non deve aspettare. Scavalca la pedina che hai davanti.
  chain-moves:
    rule: {en: One chain may hold, it: Una serie di salti può}
    position: ....b.b/......./......./...b.../.w...../b....../w.....w w 2
    play: a1-a3-c3-e5
    caption:
      en: From a1, take a2, hop over your own piece, and take d4 too. Press where it all ends, on e5.
      it: Da a1 prendi a2, scavalca la tua pedina e prendi anche d4. Premi l’arrivo, in e5.
  forced-move:
    rule: {en: If a piece of yours can, it: Se una tua pedina può}
    position: b..b..b/...b.../......./...b.../...w.../......./w.....w w 2
    play: d3-d5 d6-d4
    caption:
      en: The piece on d4 is bait, but you have to take it.
      it: La pedina in d4 è un’esca, ma sei obbligato a prenderla.
objectives:
  capture:
    rule: {en: You win when your opponent, it: Vinci quando l’avversario}
    position: ......./......./...b.../......./..b..../..w..../w...... w 2
    play: c2-c4-e6
    caption:
      en: Black has two pieces left, and one chain takes both.
      it: Al Nero restano due pedine, e una sola serie di salti le prende entrambe.
  block:
    rule: {en: You win when your opponent, it: Vinci quando l’avversario}
    position: ......./......./......./......./......./......./..w...b w 4
    play: c1-d2
    caption:
      en: Black’s last piece has reached the far rank, and has no ring to turn back with.
      it: L’ultima pedina nera è arrivata in fondo, e non ha anelli per tornare indietro.
