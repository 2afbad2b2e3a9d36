mechanisms:
  cards:
    rule: {en: A rule card shows, it: Ogni carta mostra}
    players: 3
    moves: card-7 card-20 card-41
    play: keep-7 red-beard
    caption:
      en: The card that you keep will govern the round. Take beard, hat, plain, and open with a beard.
      it: La carta che tieni detta legge per tutta la manche. Scegli barba, cappello, cerchio, e apri con una barba.
  deduction:
    rule: {en: "Going clockwise, each pupil … The Master answers", it: "In senso orario, ogni allievo … Il Maestro risponde"}
    players: 3
    moves: &deduction card-7 card-20 card-41 keep-7 red-beard green-plain green-hat red-hat green-beard red-plain
      green-beard red-plain red-hat
    play: green-plain
    caption:
      en: Beard, hat, plain, beard, hat… Test your idea with a plain face.
      it: Barba, cappello, cerchio, barba, cappello… Metti alla prova la tua idea con un cerchio.
  hidden-information:
    rule: {en: The Master cuts the deck, it: Il Maestro taglia}
    players: 3
    moves: card-7 card-20 card-41 keep-7 red-beard
    play: green-plain
    caption:
      en: The rule lies face down. All that you will hear is yes or no.
      it: La regola è coperta. Sentirai soltanto un sì o un no.
  asymmetric-roles:
    rule: {en: One player is the Grand Master, it: Un giocatore fa il Gran Maestro}
    players: 3
    moves: card-7 card-20 card-41 keep-7 red-beard green-plain green-hat red-hat green-beard red-plain green-beard
      red-plain red-hat eureka
    play: red-hat yes
    caption:
      en: You are the Master, and alone know the rule. Try to trip the candidate with a second hat.
      it: Sei il Maestro, l’unico a conoscere la regola. Prova a far cadere il candidato con un secondo cappello.
  challenge:
    rule: {en: A pupil who thinks … Now the Master, it: Chi crede di aver capito … Comincia l’esame}
    players: 3
    moves: *deduction
    play: eureka green-plain yes green-hat no
    caption:
      en: Claim that you know the rule, and answer the first two of six questions.
      it: Annuncia di aver capito la regola, e rispondi alle prime due domande su sei.
  interruptions:
    rule: {en: A pupil who thinks, it: Chi crede di aver capito}
    players: 3
    seat: 3
    moves: *deduction
    play: eureka-3 green-plain yes
    caption:
      en: It is Beta’s turn, but you have seen the pattern. Do not wait.
      it: Tocca a Beta, ma tu hai già capito la regola. Non aspettare.
