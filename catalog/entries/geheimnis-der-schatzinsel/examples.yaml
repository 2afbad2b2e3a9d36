mechanisms:
  dice:
    rule: {en: Throw all four dice … You have one action, it: Tira i quattro dadi … Hai un’azione}
    moves: red4 a3 knot way2 b3 lane way2 camp-b3 c3 lane
    play: way2 red1
    caption:
      en: "Lay the tile with your last action, then count the skulls in Black’s throw: each is an action."
      it: "Posa la tessera con l’ultima azione, poi conta i teschi nel tiro del Nero: ognuno vale un’azione."
  movement:
    rule: {en: A man steps from camp, it: Un passo va dal campo}
    moves: red4 a3 knot way2 b3 lane way2
    play: camp-b3
    caption:
      en: A path now leads from your fort to a stop. Send a man along it.
      it: Ora un sentiero porta dal tuo fortino a una sosta. Mandaci un uomo.
  board-manipulation:
    rule: {en: A face-down tile is turned up, it: Una tessera coperta si scopre}
    moves: &board-manipulation red4 a3 knot way2 b3 lane way2 camp-b3 c3 lane way2 red1 c5 star way1 a1 knot way6 a2
      knot way5 red3
    play: a2 way3
    caption:
      en: You are the islanders. Turn a2, and its paths lead somewhere new.
      it: Guidi gli isolani. Ruota a2, e i suoi sentieri porteranno altrove.
  capture:
    rule: {en: The loser is turned over, it: Lo sconfitto viene capovolto}
    moves: &capture red4 a3 knot way2 b3 lane way2 camp-b3 c3 lane way2 red1 c5 star way1 a1 knot way6 a2 knot way5
      red3 a2 way3 c5 way3 a3 way4 red2 b3-c3 d2 clover way4 red1 a2 allow way4 a3 allow way2 b4 lane way2 red2 red1
      c2 bow way2 red2 c4 star way2 done red0 a2 way6 a1 way3 c2 way4 red2 camp-a3 camp-b3 red3 a1 allow way5 red1
      a1 way4 d2 way3 done red4 d3 bow way1 e2 lane way1 e1 bow way3 camp-e1 red3
    play: camp-a3 red0
    caption:
      en: Beat the Englishman on a3, and he leaves the forest.
      it: Se batti l’inglese in a3, lui lascia la foresta.
  duels:
    rule: {en: Step onto an enemy’s stop … A double of his colour, it: Se arrivi sulla sosta … Chi attacca tira}
    moves: *capture
    play: camp-a3 red1 red2
    caption:
      en: Attack on a3. The first double decides, and it may be the defender’s.
      it: Attacca in a3. Decide il primo doppio, che può anche essere del difensore.
  changing-sides:
    rule: {en: The loser is turned over, it: Lo sconfitto viene capovolto}
    moves: *capture
    play: camp-a3 red1 red0
    caption:
      en: Count the men in your camp, before the duel and after it.
      it: Conta gli uomini nel tuo campo, prima e dopo il duello.
  action-points:
    rule: {en: You have one action for each, it: Hai un’azione per ogni}
    moves: red4 a3 knot way2 b3 lane way2
    play: camp-b3 c3 lane way2
    caption:
      en: Two actions are left. Spend one on a man, and the other on a tile.
      it: Restano due azioni. Usane una per un uomo e l’altra per una tessera.
  asymmetric-roles:
    rule: {en: The third player, it: Il terzo giocatore}
    moves: *board-manipulation
    play: c5 way3
    caption:
      en: You are the islanders, with no men and no ship. You win by keeping the gold on the island.
      it: Guidi gli isolani, che non hanno né uomini né nave. Vinci se l’oro resta sull’isola.
  veto:
    rule: {en: Before you turn one round, it: Prima di ruotarla}
    moves: red4 a3 knot way2 b3 lane way2 camp-b3 c3 lane way2 red1 c5 star way1 a1 knot way6 a2 knot way5 red3 a2
      way3 c5 way3 a3 way4 red2 b3-c3 d2 clover way4 red1 a2
    play: object
    caption:
      en: The pirates want to turn a2. You may refuse once in their turn.
      it: I pirati vogliono ruotare a2. Puoi opporti una volta nel loro turno.
  paths:
    rule: {en: Every tile carries three paths, it: Su ogni tessera tre sentieri}
    moves: red4 a3 knot way2
    play: b3 lane way2
    caption:
      en: Turn up the next tile, and lay it so that the path from your fort goes on.
      it: Scopri la tessera successiva e posala in modo che il sentiero del tuo fortino prosegua.
  enclosure:
    rule: {en: Use your turns to close, it: Usa le rotazioni}
    moves: red4 a3 knot way2 b3 lane way2 camp-b3 c3 lane way2 red1 c5 star way1 a1 knot way6 a2 knot way5 red3 a2
      way3 c5 way3 a3 way4 red2 b3-c3 d2 clover way4 red1 a2 allow way4 a3 allow way2 b4 lane way2 red2 red1 c2 bow
      way2 red2 c4 star way2 done red0 a2 way6 a1 way3 c2 way4 red2 camp-a3 camp-b3 red3 a1 allow way5 red1 a1 way4
      d2 way3 done red4 d3 bow way1 e2 lane way1 e1 bow way3 camp-e1 red3 camp-a3 red1 red2 pass red2 red2 e1-ship
      camp-e1 red2 camp-a3 red0 pass a2 allow way1 red2 red2 camp-a3 red1 red1 red1 red1 red2 a3-a2 e1-ship red1 c1
      knot way6 camp-a1 b2 bow way5 red3
    play: a3 way3
    caption:
      en: One turn of a3 shuts the Englishman on a2 into a ring.
      it: Basta ruotare a3 per chiudere in un anello l’inglese in a2.
