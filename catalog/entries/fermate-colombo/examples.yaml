mechanisms:
  cards:
    rule: {en: The leader plays any card, it: Chi apre sceglie}
    players: 3
    moves: rats rats bell wave whale rats calm sleep wave monks magnet marble voices octopus darkness seaweed sirens
      wave gremlins spectre
    play: wave wave marble wave
    caption:
      en: The Wizard has a Wave, and so have you. Lead it, and hope for a third.
      it: Il Mago ha un’Onda, e tu pure. Giocala, e spera nella terza.
  cooperation:
    rule: {en: Everyone wins when, it: Vincono tutti}
    players: 3
    moves: rats rats bell wave whale rats calm sleep wave monks magnet marble voices octopus darkness seaweed sirens
      wave gremlins spectre
    play: rats*2 rats marble sirens
    caption:
      en: Your two Rats do no harm alone. A partner’s third would break off one of the nine pieces.
      it: Da soli i tuoi due Ratti non fanno danni. Con il terzo di un compagno si stacca uno dei nove pezzi.
  following-suit:
    rule: {en: Going clockwise, it: In senso orario ogni compagno}
    players: 3
    moves: rats rats bell wave whale rats calm sleep wave monks magnet marble voices octopus darkness seaweed sirens
      wave gremlins spectre bell
    play: monks voices spectre
    caption:
      en: You are Blue, and have no Bell. Your Monks are of the same suit, which may still hold the ship back.
      it: Sei il Blu e non hai Campane. I tuoi Monaci sono dello stesso seme, e possono ancora fermare la nave.
  hand-management:
    rule: {en: Going clockwise, it: In senso orario ogni compagno}
    players: 3
    moves: rats rats bell wave whale rats calm sleep wave monks magnet marble voices octopus darkness seaweed sirens
      wave gremlins spectre whale
    play: sleep marble sirens
    caption:
      en: "You are Blue, and have no Whale. Throw away Sleep, and keep the Wave: the Wizard has one too."
      it: "Sei il Blu e non hai Balene. Scarta il Sonno e tieni l’Onda: ne ha una anche il Mago."
  hidden-information:
    rule: {en: "Shuffle, and deal … Keep yours hidden", it: Ognuno riceve cinque}
    players: 3
    moves: rats rats bell wave whale rats calm sleep wave monks magnet marble voices octopus darkness seaweed sirens
      wave gremlins spectre
    play: whale sleep marble sirens
    caption:
      en: You cannot see your partners’ cards. Has either of them a Whale?
      it: Non vedi le carte dei compagni. Qualcuno avrà una Balena?
objectives:
  block:
    rule: {en: Everyone wins when … Everyone loses, it: Vincono tutti … Perdono tutti}
    players: 3
    moves: sirens monks darkness sirens spectre whirlpool darkness whale madness marble bell octopus octopus sleep
      serpent whirlpool whale serpent marble whale sirens*2 darkness sleep serpent hurricane marble seaweed whirlpool
      sleep whale serpent darkness whale*2 seaweed voices sleep monks marble marble seaweed marble marble*2 spectre
      bell magnet spectre gremlins spectre*2 madness seaweed spectre calm monks seaweed magnet hurricane hurricane
      bell seaweed hurricane rats rats octopus calm octopus voices octopus sleep calm bell whirlpool rats whirlpool
      whirlpool whirlpool whirlpool monks rats serpent wave calm magnet calm calm gremlins serpent madness hurricane
      rats*2 rats sleep
    play: rats
    caption:
      en: Three Rats are on the table. The Wizard has the fourth, which finishes the caravel.
      it: In tavola ci sono tre Ratti. Il Mago ha il quarto, che dà alla caravella il colpo di grazia.
