start:
  moves: bow a1 way5 bow a2 way5 bow b1 way4 bow b2 way6 lane b4 way1 lane c1 way3 star c2 way3 lane c3 way3 knot c4
    way5 bow c5 way1 star d1 way3 knot d2 way4 star d3 way2 clover d4 way2 clover e1 way6 knot e2 way5 star e3 way1
    lane
steps:
  - say:
      en: You are Red, the English. Lead your men from the fort, bottom right, to your ship, top left. Seven chests aboard win.
      it: Guidi gli inglesi, i rossi. Portali dal fortino, in basso a destra, alla nave, in alto a sinistra. Con sette scrigni a bordo vinci.
    light: camp0 ship0
  - say:
      en: First you and the pirates take turns to lay the forest. Put this tile by your fort, choose which way round, and lay it.
      it: Prima tu e i pirati posate a turno la foresta. Metti questa tessera accanto al fortino, scegli il verso e posala.
    play: a3 way2 knot b3 way1 red3
    teaches: [placement]
  - say:
      en: Each red face of the dice is an action, so you have three. Spend one to walk a man to the first stop, a round spot on his path.
      it: "Ogni faccia rossa dei dadi è un’azione: ne hai tre. Usane una per portare un uomo alla prima sosta, il tondino sul suo sentiero."
    play: camp-a3
    teaches: [dice, action-points, movement]
  - say:
      en: "Red dashes show the way to your ship, and it is a long one. An action may also turn a tile with no man on it: make a short cut."
      it: "Il tratteggio rosso porta alla tua nave, ma che giro! Con un’azione puoi anche ruotare una tessera libera: apriti una scorciatoia."
    play: b3 allow way5
    teaches: [board-manipulation, paths]
  - say:
      en: Now only one stop lies between your man and the ship. Walk there with your last action.
      it: Ora fra il tuo uomo e la nave c’è una sola sosta. Raggiungila con l’ultima azione.
    play: a3-b2 red1 camp-a1 a1-c3 e1
  - say:
      en: The pirates want to turn the tile by your ship! Once in each of their turns you may object. Say no.
      it: I pirati vogliono ruotare la tessera accanto alla tua nave! Una volta in ogni loro turno puoi opporti. Di’ di no.
    light: e1
    play: object contest red1 red2
    then:
      en: They could have given way, but chose to let the dice decide. A red double came first, so they lose the action.
      it: Potevano cedere, ma hanno preferito affidarsi ai dadi. È uscito prima un doppio rosso, quindi perdono l’azione.
    teaches: [veto]
  - jump: red2
    say:
      en: "Take your man aboard, and he brings two chests. Then send out another: one man may leave the fort each turn."
      it: "Porta a bordo il tuo uomo, che imbarca due scrigni. Poi fanne partire un altro: dal fortino ne esce uno a turno."
    play: b2-ship camp-a3
    then:
      en: You began with only six chests, so the seventh must come from the pirates.
      it: "In partenza hai solo sei scrigni: il settimo va strappato ai pirati."
  - jump: red2 c3-ship camp-a2 red2 a3-b2 camp-b4 red4 red2
    say:
      en: Step on to a pirate to fight him. You throw in turn, and the first double wins for its colour.
      it: Raggiungi un pirata per sfidarlo. Si tira a turno, e il primo doppio dà la vittoria al suo colore.
    play: b4-a2 red1 red1 red2
    then:
      en: The loser changes flag and joins your fort, and one of the pirates’ chests goes to your ship. Your man may take a free step.
      it: Chi perde cambia bandiera e passa nel tuo fortino, e uno scrigno nemico va sulla tua nave. Il tuo uomo ha un passo gratis.
    teaches: [duels, capture, changing-sides]
  - jump: done b2-ship red2 camp-a1 a1-c3 red2 camp-a3 a3-b2 red2 c3-ship e1 object contest red0 way3 red2
    say:
      en: You have five chests and two actions, but the pirates have turned the tile by your ship. Mend your short cut, and win.
      it: Hai cinque scrigni e due azioni, ma i pirati hanno ruotato la tessera accanto alla tua nave. Riapri la scorciatoia e vinci.
    light: e1
    play: e1 object contest red2 way6 b2-ship
    also: [e1 object contest red2 way2 b2-ship]
    wrong:
      en: Turn that tile, even if they object. Try each way round, until no stop lies between your leading man and the ship.
      it: Ruota quella tessera, anche se si oppongono. Prova i vari versi, finché fra il tuo uomo più avanti e la nave non restano soste.
    then:
      en: Seven chests, and you sail away. In a real game, turn tiles to cut the pirates’ path too.
      it: Sette scrigni, e si salpa. In una partita vera, ruota le tessere anche per tagliare la strada ai pirati.
