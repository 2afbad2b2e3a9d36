mechanisms:
  dice:
    rule: {en: Put a man from your camp … You have one action, it: Metti gratis un uomo}
    moves: star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2 way3 knot c2 way6 lane b2 way1
      lane e2 way1 star c1 way2 bow e1 way2 bow c4 way2 lane b4 way1 knot d2 way6 star c3 way3 knot c5 way2 knot d3
      way3 clover b3 way1 bow d4 way1 red1
    play: camp-a1 red0
    caption:
      en: "Spend your one action, then count the skulls in Black’s throw: each is an action."
      it: "Usa la tua unica azione, poi conta i teschi nel tiro del Nero: ognuno vale un’azione."
  movement:
    rule: {en: A man steps from the arrow, it: Un passo va dalla freccia}
    moves: star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2 way3 knot c2 way6 lane b2 way1
      lane e2 way1 star c1 way2 bow e1 way2 bow c4 way2 lane b4 way1 knot d2 way6 star c3 way3 knot c5 way2 knot d3
      way3 clover b3 way1 bow d4 way1 red2
    play: camp-a1
    caption:
      en: Press the man on your arrow, and follow the golden path to its first stop.
      it: Premi l’uomo sulla tua freccia, e segui il sentiero dorato fino alla prima sosta.
  board-manipulation:
    rule: {en: Point at the tile first … If your rival lets, it: Prima indica la tessera … Se l’avversario acconsente}
    moves: &board-manipulation star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2 way3 knot c2
      way6 lane b2 way1 lane e2 way1 star c1 way2 bow e1 way2 bow c4 way2 lane b4 way1 knot d2 way6 star c3 way3
      knot c5 way2 knot d3 way3 clover b3 way1 bow d4 way1 red1 camp-a1 red0 camp-e3 b2 allow way2
    play: b1 allow way6
    caption:
      en: Turn b1, and the paths through it lead somewhere new.
      it: Ruota b1, e i sentieri che la attraversano porteranno altrove.
  capture:
    rule: {en: The loser is turned over, it: Lo sconfitto viene capovolto}
    moves: &capture star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2 way3 knot c2 way6 lane
      b2 way1 lane e2 way1 star c1 way2 bow e1 way2 bow c4 way2 lane b4 way1 knot d2 way6 star c3 way3 knot c5 way2
      knot d3 way3 clover b3 way1 bow d4 way1 red1 camp-a1 red3
    play: camp-a1 red0
    caption:
      en: Beat the Englishman, and he leaves the forest, at the cost of a chest.
      it: Se batti l’inglese, lui lascia la foresta e i suoi perdono uno scrigno.
  duels:
    rule: {en: Step onto an enemy’s stop … A double of his colour, it: Se arrivi sulla sosta … Chi attacca tira}
    moves: *capture
    play: camp-a1 red1 red2
    caption:
      en: Attack the Englishman. The first double decides, and it may be his.
      it: Attacca l’inglese. Decide il primo doppio, che può anche essere il suo.
  changing-sides:
    rule: {en: The loser is turned over, it: Lo sconfitto viene capovolto}
    moves: *capture
    play: camp-a1 red1 red0
    caption:
      en: Count the men in your camp, before the duel and after it.
      it: Conta gli uomini nel tuo campo, prima e dopo il duello.
  action-points:
    rule: {en: You have one action for each … An action moves, it: Metti gratis un uomo … Un’azione muove}
    moves: *board-manipulation
    play: b1 allow way6 e3-ship
    caption:
      en: Two actions are left. Spend one on a tile, and the other on a man.
      it: Restano due azioni. Usane una per una tessera e l’altra per un uomo.
  veto:
    rule: {en: Once in each of your turns, it: Una volta in ogni tuo turno}
    moves: star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2 way3 knot c2 way6 lane b2 way1
      lane e2 way1 star c1 way2 bow e1 way2 bow c4 way2 lane b4 way1 knot d2 way6 star c3 way3 knot c5 way2 knot d3
      way3 clover b3 way1 bow d4 way1 red1 camp-a1 red0 camp-e3 b2 allow way2 b1
    play: object yield
    caption:
      en: Black wants to turn a second tile. You have not yet refused one in this turn.
      it: Il Nero vuole ruotare una seconda tessera. In questo turno non ti sei ancora opposto.
  paths:
    rule: {en: Every tile carries three paths, it: Su ogni tessera tre sentieri}
    moves: star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2
    play: way3
    caption:
      en: Lay this tile between the other two, and their paths join up.
      it: Posa questa tessera fra le altre due, e i sentieri si uniscono.
  placement:
    rule: {en: Starting with Black, it: Comincia il Nero}
    moves: star
    play: d1 way3
    caption:
      en: The forest is empty. Choose a hollow for the first tile, and a way round.
      it: La foresta è vuota. Scegli un incavo per la prima tessera, e il verso.
