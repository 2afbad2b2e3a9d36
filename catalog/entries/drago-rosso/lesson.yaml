start: {players: 3, moves: "3"}
steps:
  - say:
      en: Card by card, the golden cup fills with tokens, until you stop or a dragon snatches them. Most tokens wins.
      it: Carta dopo carta il bicchierino d’oro si riempie di gettoni, finché non ti fermi o un drago non te li soffia. Vince chi ne ha di più.
    light: cup
  - say:
      en: You are Red. Your first card, a 3, moved the cup to space 3, which put 3 tokens in it. Press the deck for another card.
      it: Sei il Rosso. La prima carta, un 3, ha portato il bicchierino sulla casella 3, che vale 3 gettoni. Premi il mazzo per un’altra carta.
    light: cup
    play: knock 2
    teaches: [cards]
  - say:
      en: Space 5 has added 5 more, making 8. The further you go, the more each card pays. Risk one more.
      it: La casella 5 ne ha aggiunti 5, e fanno 8. Più vai avanti, più ogni carta rende. Rischiane ancora una.
    play: knock 2
  - say:
      en: Now it holds 15. But about one card in four is a dragon, and would give them all to the dealer. Press the cup to keep them.
      it: Ora sono 15. Ma circa una carta su quattro è un drago, che li regalerebbe tutti al mazziere. Premi il bicchierino per incassarli.
    play: stop
    teaches: [push-your-luck]
  - say:
      en: When you stop, a rival may pay you to go on from your space, with an empty cup. Blue is tempted.
      it: Quando ti fermi, un rivale può pagarti per ripartire dalla tua casella, a bicchierino vuoto. Il Blu ci fa un pensiero.
    light: purse1
    play: knock 1 knock 2 knock black
    then:
      en: Blue paid you 10, and asked for one card too many. The Black Dragon gave all 18 tokens to Yellow, the dealer.
      it: Il Blu ti ha pagato 10, e ha chiesto una carta di troppo. Il Drago Nero ha dato tutti i 18 gettoni al Giallo, che era il mazziere.
  - say:
      en: The deck passes on, and now you deal to Blue. The game will end on the last space, or with the second of two Red Dragons.
      it: Il mazzo passa a te, che dai le carte al Blu. La partita finirà all’ultima casella, o con il secondo dei due Draghi Rossi.
    play: red
    then:
      en: That was the first, and now every space pays double. Whoever gets the second Red Dragon gives half their tokens to the dealer.
      it: Ecco il primo, e ora ogni casella rende il doppio. Chi trova il secondo Drago Rosso cede al mazziere metà dei suoi gettoni.
  - jump: 3 knock 4 stop
    say:
      en: Yellow has stopped on space 7. Your first card from there would pay at least 16, unless it is a dragon. Take over for 10.
      it: Il Giallo si è fermato sulla 7. Da lì la prima carta ti darebbe almeno 16, draghi permettendo. Paga 10 e subentra.
    light: cup
    play: knock 2
    teaches: [paying]
  - say:
      en: You have 35, and Yellow has 68. Win enough to take the lead, and risk not one card more.
      it: Tu hai 35 gettoni, il Giallo 68. Vinci quanto basta per passare in testa, senza rischiare una carta di più.
    play: knock 2 stop knock red
    slips:
      - play: stop
        why:
          en: 35 and 18 make only 53, so Yellow still leads.
          it: "35 più 18 fa solo 53: il Giallo è ancora in testa."
      - play: knock 2 knock red
        why:
          en: The 40 in the cup were enough. The second Red Dragon has taken them, and half of your own tokens too.
          it: I 40 nel bicchierino bastavano. Il secondo Drago Rosso se li è presi, insieme a metà dei tuoi gettoni.
    then:
      en: Just in time! Yellow took over, met the second Red Dragon, and lost half of everything. The game is over, and you are the richest.
      it: Appena in tempo! Il Giallo è subentrato, ha trovato il secondo Drago Rosso e ha perso metà di tutto. La partita è finita, e il più ricco sei tu.
