mechanisms:
  cards:
    rule: {en: Quarry. … Add that many, it: Cava. … Aggiungi altrettanti}
    players: 3
    moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 wild 4
    play: d-quarry
    caption:
      en: A card is a number of stones. Play the 4, and take four from the quarry.
      it: Ogni carta vale un numero di sassi. Gioca il 4 e prendine quattro dalla cava.
  drafting:
    rule: {en: The dealer turns up … Starting with, it: Il mazziere scopre … Cominciando da lui}
    players: 3
    moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 wild 4
    play: b-quarry d-quarry
    caption:
      en: Four cards lie face up. Take the 5, and Blue must make do with what is left.
      it: Ci sono quattro carte scoperte. Prendi il 5, e il Blu dovrà accontentarsi di quel che resta.
  movement:
    rule: {en: Drop that many stones, it: Infila nelle statue}
    players: 3
    moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 wild 4 a-yellow+2
    play: red-3
    caption:
      en: You have dropped two stones into Yellow. They buy two steps, which bring your statue to a rock.
      it: Hai infilato due sassi nel Giallo. Valgono due passi, che portano la tua statua accanto a una roccia.
  paying:
    rule: {en: Drop that many stones, it: Infila nelle statue}
    players: 3
    moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 wild 4 b-blue+5
    play: red-6
    caption:
      en: Five stones have gone from your canoe into Blue. That is the price of five steps.
      it: "Cinque sassi sono passati dalla tua canoa alla statua del Blu: è il prezzo di cinque passi."
  moving-rivals:
    rule: {en: You may share out both, it: Sassi e passi si dividono}
    players: 3
    moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 wild 4 d-red+4
    play: blue-5
    caption:
      en: You have fattened your own statue by four stones, so a rival must take the four steps.
      it: Hai appesantito la tua statua di quattro sassi, quindi i quattro passi toccano a un avversario.
  hollow-pieces:
    rule: {en: Everyone has a hollow statue, it: Ognuno ha una statua cava}
    players: 3
    moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 wild 4
    play: a-red+2
    caption:
      en: Drop two stones into your own statue. They will not be seen again until the finish.
      it: Infila due sassi nella tua statua. Non si rivedranno fino al traguardo.
  hidden-information:
    rule: {en: The race ends … Empty it, it: La corsa finisce … Si vuotano}
    players: 3
    moves: rocks-3-5-6-11 rocks-2-7-9-10 dealer-red 6 1 3 6 a-red+5 blue+1 yellow-7 d-blue+4 red+2 yellow-13
      c-yellow+1 blue+2 red-4 b-red+1 blue-2 1 2 5 wild b-quarry d-blue+3 yellow-16 a-quarry c-blue+4 red+1 yellow-21
      4 3 1 2 b-quarry a-yellow+4 blue-3 red-7 c-quarry d-red+1 yellow+1 blue-5 5 2 4 3 a-quarry c-quarry d-quarry
      b-yellow+1 red+1 blue-7 4 d-blue+3 red-9 yellow-22 a-blue+1 red+1 red+1 red+1
    play: yellow-26
    caption:
      en: Nobody can see what the statues weigh. Bring Yellow home, and they are emptied.
      it: Nessuno vede quanto pesano le statue. Porta il Giallo al traguardo, e verranno vuotate.
  memory:
    rule: {en: The race ends … The one that held most, it: La corsa finisce … Si vuotano}
    players: 3
    moves: rocks-3-5-6-11 rocks-2-7-9-10 dealer-red 6 1 3 6 a-red+5 blue+1 yellow-7 d-blue+4 red+2 yellow-13
      c-yellow+1 blue+2 red-4 b-red+1 blue-2 1 2 5 wild b-quarry d-blue+3 yellow-16 a-quarry c-blue+4 red+1 yellow-21
      4 3 1 2 b-quarry a-yellow+4 blue-3 red-7 c-quarry d-red+1 yellow+1 blue-5 5 2 4 3 a-quarry c-quarry d-quarry
      b-yellow+1 red+1 blue-7 4 d-blue+3 red-9 yellow-22
    play: a-red+4 yellow-26
    caption:
      en: "You have kept count: Yellow holds 7 stones and you 11. So it is safe to push Yellow over the line."
      it: "Hai tenuto il conto: il Giallo contiene 7 sassi e tu 11. Puoi spingerlo al traguardo senza rischi."
objectives:
  reach-goal-conditional:
    rule: {en: The race ends … The one that held most, it: La corsa finisce … Si vuotano}
    players: 3
    moves: rocks-3-5-6-11 rocks-2-7-9-10 dealer-red 6 1 3 6 a-red+5 blue+1 yellow-7 d-blue+4 red+2 yellow-13
      c-yellow+1 blue+2 red-4 b-red+1 blue-2 1 2 5 wild b-quarry d-blue+3 yellow-16 a-quarry c-blue+4 red+1 yellow-21
      4 3 1 2 b-quarry a-yellow+4 blue-3 red-7 c-quarry d-red+1 yellow+1 blue-5 5 2 4 3 a-quarry c-quarry d-quarry
      b-yellow+1 red+1 blue-7 4 d-blue+3 red-9 yellow-22 a-red+4
    play: yellow-26
    caption:
      en: Yellow will be first home, and you a distant second. But the heavier of the two wins.
      it: Il Giallo arriverà primo, e tu secondo a grande distanza. Ma tra i due vince il più pesante.
