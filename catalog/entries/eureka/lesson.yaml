start: {players: 3, seat: 3, moves: card-7 card-20 card-41 keep-7 red-beard}
steps:
  - say:
      en: The Master, Alpha, holds a card with the secret rule for a row of portrait tiles. Work it out to win the card. Five cards win the game.
      it: Alfa, il Maestro, ha una carta con la regola segreta di una fila di tessere ritratto. Se la scopri la carta è tua, e con cinque carte vinci.
    light: rule
    play: green-plain
    teaches: [hidden-information, cards]
  - say:
      en: "You are Gamma, a pupil. Beta’s portrait was refused, and hangs below the row. Offer another: the green one with a hat."
      it: Tu sei Gamma, un allievo. Il ritratto di Beta è stato respinto, e finisce sotto la fila. Proponi tu il verde con il cappello.
    light: laid-1
    play: green-hat red-plain
  - say:
      en: Yes to yours, and to Beta’s next. A rule is a short pattern that repeats. Red, green, red… try a green beard.
      it: Sì al tuo, e anche al successivo. La regola è una breve sequenza che si ripete. Rosso, verde, rosso… prova la barba su verde.
    play: green-beard red-plain
  - say:
      en: Yes again, but Beta’s red was refused. Perhaps colour does not matter. Test that with a second green, the hat.
      it: "Ancora sì, ma il rosso di Beta è stato respinto. Forse il colore non conta: verificalo con un altro verde, il cappello."
    light: laid-5
    play: green-hat red-hat
  - say:
      en: "So look at the symbols: ▲ is a beard, ■ a hat, ○ a plain face. Offer the green portrait that carries the row on."
      it: "Guarda allora i simboli: ▲ è la barba, ■ il cappello, ○ (cerchio) nessuno dei due. Proponi il ritratto verde che continua la fila."
    unaided: true
    play: green-plain
    wrong:
      en: Read the top row only. What came after the first hat?
      it: Leggi solo la fila in alto. Che cosa c’è dopo il primo cappello?
    also: [red-plain]
    then:
      en: "Yes! Beard, hat, plain, and again from the start. Do not test for too long: at 27 tiles, if nobody calls, the card is lost."
      it: "Sì! Barba, cappello, cerchio, e poi da capo. Non fare troppe prove: a 27 tessere, se nessuno si dichiara, la carta è persa."
    teaches: [deduction]
  - say:
      en: It is Beta’s turn, but you need not wait. Press “Eureka!” to stop the play, and again to claim that you know the rule.
      it: Tocca a Beta, ma non devi aspettare. Premi «Eureka!» per fermare il gioco, e di nuovo per dichiarare che sai la regola.
    play: eureka-3 red-beard
    teaches: [interruptions]
  - say:
      en: Now prove it. The Master offers six portraits, one by one, and you say whether each may come next.
      it: Ora dimostralo. Il Maestro propone sei ritratti, uno alla volta, e tu dici se possono continuare la fila.
    unaided: true
    play: yes green-plain no red-hat yes green-hat no red-plain yes green-hat no
    wrong:
      en: "In a real game that slip would put you out of the round. Beard, hat, plain: which is due?"
      it: "In una partita vera saresti fuori dalla manche. Barba, cappello, cerchio: a quale tocca?"
    hold: true
    then:
      en: "Six out of six: you are a Genius, and the card is yours. The next player becomes the Master."
      it: "Sei su sei: sei un Genio, e la carta è tua. Il ruolo di Maestro passa al giocatore seguente."
    teaches: [challenge]
  - anew: {players: 2, moves: card-3 card-15 card-4}
    say:
      en: Now you are the Master. More bulbs mean a harder rule. Keep “red, then a beard”, and open the row with a red hat.
      it: Ora il Maestro sei tu. Più lampadine, più la regola è difficile. Tieni «rosso, poi barba» e apri con il cappello su rosso.
    play: keep-15 red-hat green-beard red-plain green-beard eureka
    teaches: [asymmetric-roles]
  - say:
      en: "Beta cries “Eureka!”, and probably thinks that it is red, green, red, green. Set a trap: offer a red hat, then a green one."
      it: "Beta grida «Eureka!», e forse pensa a rosso, verde, rosso, verde. Tendi un tranello: proponi il cappello su rosso, poi su verde."
    play: red-hat yes green-hat yes
    hold: true
    then:
      en: One mistake makes a dunce, who sits out the round and pays you a card if he has one. After two dunces, or with no pupil left, the rule card is yours.
      it: Chi sbaglia è somaro, esce dalla manche e ti cede una carta, se ne ha. Dopo due somari, o se non restano allievi, la carta regola è tua.
  - anew:
      players: 2
      seat: 2
      moves: card-9 card-20 card-41 keep-9 red-hat red-beard red-plain green-plain red-plain green-hat red-hat
        green-beard red-beard red-hat red-beard
    say:
      en: A new rule, and now you are the pupil Beta. Offer a portrait that the Master will accept.
      it: Regola nuova, e ora sei l’allievo Beta. Proponi un ritratto che il Maestro accetterà.
    play: green-hat
    also: [green-beard, green-plain]
    wrong:
      en: Not yet. This time the symbols tell you nothing, so read the colours along the top row.
      it: "Non ci siamo. Stavolta i simboli non dicono nulla: leggi i colori della fila in alto."
    then:
      en: Red, red, green! You are ready to cry “Eureka!” Be the first to hold five cards.
      it: Rosso, rosso, verde! Ora puoi gridare «Eureka!» Vince chi arriva per primo a cinque carte.
