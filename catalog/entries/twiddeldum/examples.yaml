mechanisms:
  movement:
    rule: {en: Whenever you stop on a scene, it: Ogni sosta su una scena}
    players: 2
    moves: hatter worth-5 cat worth-3 draw alice-2
    play: twins worth-3
    caption:
      en: Two steps round the inner ring bring you to the Tweedle Twins.
      it: Due passi sull’anello interno ti portano da Pinco e Panco.
  cards:
    rule: {en: Turn up an Alice card … If you dislike, it: Si gira una carta Alice … Se non piace}
    players: 2
    moves: hatter worth-5 cat worth-3
    play: draw alice-blank draw alice-1 queen worth-1
    caption:
      en: The card decides your move. If you dislike the first, draw once more.
      it: È la carta a decidere la mossa. Se la prima non ti piace, pescane un’altra.
  memory:
    rule: {en: Say which of you turns, it: L’attaccante decide}
    players: 2
    moves: hatter worth-5 cat worth-3 draw alice-3 15 bad2+good1 draw alice-1 hatter worth-0 draw alice-3
    play: hatter rival bad2
    caption:
      en: Last turn you peeked, and saw bad luck on top of the Twiddel deck. Attack, and make Blue turn it.
      it: "Il turno scorso hai sbirciato: in cima al mazzo Twiddel c’è la sfortuna. Attacca, e falla girare al Blu."
  set-collection:
    rule: {en: Everyone adds up, it: Ognuno somma}
    players: 2
    moves: hatter worth-5 cat worth-3 draw alice-1
    play: queen worth-5
    caption:
      en: Only your best photo of each scene counts, so go to one that your album lacks.
      it: "Per ogni scena conta solo la foto migliore: vai su una che manca al tuo album."
  duels:
    rule: {en: If you stop on a rival … Say which, it: In ogni altro posto … L’attaccante decide}
    players: 2
    moves: hatter worth-5 cat worth-3 draw alice-1
    play: cat me bad1
    caption:
      en: "Blue is at the Cheshire Cat. Attack, and turn the card yourself: the odds are even."
      it: "Il Blu è dallo Stregatto. Attacca e gira tu la carta: le probabilità sono pari."
  stealing:
    rule: {en: Only a face-down photo, it: Si rubano soltanto}
    players: 2
    moves: hatter worth-5 cat worth-3 draw alice-1 cat me good2
    play: steal-cat-1 protect-cat-1
    caption:
      en: You have won the battle. Take Blue’s dark photo, and protect it at once.
      it: Hai vinto la battaglia. Prendi la foto scura del Blu e proteggila subito.
  peeking:
    rule: {en: If you stop on a Twiddel space, it: Chi si ferma su una casella Twiddel}
    players: 2
    hold: true
    moves: hatter worth-5 cat worth-3 draw alice-3
    play: 15 bad2+good1
    caption:
      en: Stop on the violet eye, and see the cards that will decide the next two battles.
      it: Fermati sull’occhio viola, e vedrai le carte che decideranno le prossime due battaglie.
  hidden-information:
    rule: {en: Whenever you stop on a scene, it: Ogni sosta su una scena}
    players: 2
    moves: hatter worth-5
    play: cat worth-3
    caption:
      en: Red’s photo shows only a question mark. What yours is worth, only you will see.
      it: Della foto del Rosso vedi solo un punto di domanda. Quanto vale la tua lo saprai solo tu.
  dice:
    rule: {en: "With Chance, you call", it: Con la Chance si sceglie}
    players: 2
    moves: hatter worth-5 cat worth-3 draw alice-chance
    play: red die-red humpty worth-3
    caption:
      en: Call red. If the die agrees, the whole board is open to you.
      it: Punta sul rosso. Se il dado ti dà ragione, puoi andare dove vuoi.
