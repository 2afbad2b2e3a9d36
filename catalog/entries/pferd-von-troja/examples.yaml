mechanisms:
  placement:
    rule: {en: Push in as many … For each, it: Fai entrare tanti … Per ognuno che entra}
    players: 4
    moves: treasures-1030110 red blue load yellow red green 1 card-1
    play: d-1
    caption:
      en: Choose where the next hero lands. The Palace has the largest bonus.
      it: Scegli dove far scendere il prossimo eroe. La Reggia ha il bonus più alto.
  movement:
    rule: {en: Roll the horse, it: Spingi il cavallo}
    players: 4
    moves: treasures-1030110 red blue load yellow red green 1 card-1 d-1 blue 1 card-2
    play: b-2
    caption:
      en: "You are Blue. The horse stands in the Palace: roll it to the Temple."
      it: "Sei il Blu. Il cavallo è alla Reggia: portalo al Tempio."
  drawing:
    rule: {en: Ulysses puts two heroes, it: Ulisse infila nel cavallo}
    players: 4
    moves: treasures-1030110 red blue load yellow red green 1 card-1
    play: a-1 blue
    caption:
      en: Push one hero in, and another comes out of the bag to wait. Nobody chooses its colour.
      it: Fai entrare un eroe, e dal sacchetto ne esce un altro. Il colore non lo sceglie nessuno.
  memory:
    rule: {en: Push in as many … For each, it: Fai entrare tanti … Per ognuno che entra}
    players: 4
    moves: treasures-1030110 red blue
    play: load yellow red green 1 card-1 d-1
    caption:
      en: Watch who climbs in first. If it is yours, one push will land it wherever you like.
      it: Guarda chi sale per primo. Se è tuo, basterà una spinta per farlo scendere dove vuoi.
  hollow-pieces:
    rule: {en: Push in as many … For each, it: Fai entrare tanti … Per ognuno che entra}
    players: 4
    moves: treasures-1030110 red blue load yellow red green 2 card-2
    play: c-13
    caption:
      en: Two heroes are hidden in the horse. Push in two more, and see who drops out.
      it: Nel cavallo sono nascosti due eroi. Fanne entrare altri due e guarda chi esce.
  majority:
    rule: {en: Each district now goes, it: Ogni distretto va allora}
    players: 4
    moves: treasures-1030110 red blue load red yellow green 3 card-3
    play: d-123
    caption:
      en: A red and a blue are inside. Push your red in first, and you will have two heroes to one in the Palace.
      it: Dentro ci sono un rosso e un blu. Fai entrare per primo il tuo rosso, e alla Reggia sarai in vantaggio per
        due a uno.
  ties-cancel:
    rule: {en: Colours that are level, it: Ogni distretto va allora}
    players: 4
    moves: treasures-1030110 red yellow load red yellow red 3 card-3 d-123 yellow blue green 3 card-3 d-123 blue green
      green 1 card-1
    play: d-1
    caption:
      en: Red and Yellow have three heroes each in the Palace. A single blue one would lead there.
      it: Alla Reggia il Rosso e il Giallo hanno tre eroi a testa. A un solo eroe blu basterebbe entrare per essere in
        testa.
  push-your-luck:
    rule: {en: "Call one, two … If it shows fewer", it: Annuncia uno … Se la carta ne mostra}
    players: 4
    moves: treasures-1030110 red blue load yellow red green
    play: 3 card-2
    caption:
      en: Calling three does most, but 12 of the 20 cards would cost you the turn.
      it: Annunciarne tre rende di più, ma 12 carte su 20 ti farebbero perdere il turno.
  prediction:
    rule: {en: "Call one, two … If it shows fewer", it: Annuncia uno … Se la carta ne mostra}
    players: 4
    moves: treasures-1030110 red blue load yellow red green
    play: 2 card-2
    caption:
      en: Calling two is a bet that the card will show at least two.
      it: Annunciarne due è scommettere che la carta ne mostri almeno due.
  cards:
    rule: {en: If you turn Poseidon’s trident, it: Chi gira il tridente}
    players: 4
    moves: treasures-1030110 red blue load yellow red green
    play: 1 poseidon swap-ad
    caption:
      en: Every turn begins with a card. Two of the twenty are Poseidon’s.
      it: Ogni turno comincia con una carta. Due su venti sono di Poseidone.
  hidden-information:
    rule: {en: Deal each a treasure card, it: Su ogni distretto va}
    players: 4
    moves: treasures-1030110 red blue load yellow red green 1 poseidon
    play: swap-cd
    caption:
      en: Poseidon lets you swap two treasures, though you do not know what either is worth.
      it: Poseidone ti lascia scambiare due tesori, anche se non sai quanto valgono.
  peeking:
    rule: {en: As soon as two of your heroes, it: Basta avere due eroi}
    players: 4
    moves: treasures-1030110 red red load yellow blue green 2 card-2
    play: c-12
    caption:
      en: Both heroes in the horse are yours. Land them in the Market, and you alone will see its treasure.
      it: I due eroi nel cavallo sono tuoi. Falli scendere al Mercato, e solo tu ne vedrai il tesoro.
objectives:
  points:
    rule: {en: A district is worth … The highest total, it: Il bottino è dato … Vince il totale}
    players: 3
    moves: treasures-1010031 yellow yellow load red yellow blue 2 card-0 1 card-1 e-2 red 3 card-3 g-312 yellow yellow
      blue 3 card-0 1 card-1 f-3 blue 3 card-2 3 card-1 3 card-3 d-132 blue blue yellow 3 poseidon swap-be e-213
      yellow yellow red 2 card-3 d-31 red blue 3 card-3 f-312 red blue yellow 3 poseidon swap-ae b-213 red red blue 3
      card-2 1 card-2 e-1 yellow 2 card-2 a-23 blue red 2 card-2 a-13 blue red 2 card-3 f-1 red 3 card-0 2 card-2 g-12
      1 card-3 c-1 1 card-2 c-2 1 card-1
    play: b-1
    caption:
      en: One hero is left in the horse, and it is yours. When it lands, the treasures are turned up.
      it: Nel cavallo resta un solo eroe, ed è tuo. Quando scende, si scoprono i tesori.
