start: {players: 2}
steps:
  - say:
      en: Your luggage is lost in ten airports. Be the first to collect ten suitcases, in order from 1 to 10.
      it: I tuoi bagagli sono sparsi in dieci aeroporti. Vince chi raccoglie per primo dieci valigie, in ordine dalla 1 alla 10.
    light: rack0
  - say:
      en: You are Red, and need a 1. Press the second suitcase in Athens, and your plane flies there to turn it over.
      it: "Sei il Rosso, e ti serve un 1. Premi la seconda valigia di Atene: il tuo aereo va lì e la scopre."
    play: a2 2
    hold: true
    then:
      en: A 2 is no use yet. It goes back face down, and your turn ends. Remember where it is!
      it: Un 2 non ti serve ancora. Torna coperto, e il tuo turno finisce. Ricorda dov’è!
    teaches: [movement, hidden-information]
  - say:
      en: Everyone sees every suitcase that is turned. Watch Blue’s, and remember that one too.
      it: Ogni valigia scoperta la vedono tutti. Guarda che cosa trova il Blu, e tienilo a mente.
    light: d3
    play: d3 3
  - say:
      en: You still need a 1. Try your luck with the first suitcase in Giza.
      it: Ti serve ancora un 1. Tenta la sorte con la prima valigia di Giza.
    play: g1 1
    teaches: [set-collection]
  - say:
      en: A 1! You keep it, and go again. Now, where was that 2?
      it: Un 1! Lo tieni, e tocca ancora a te. Dov’era quel 2?
    unaided: true
    play: a2 2
    wrong:
      en: It was the very first one that you turned, in Athens.
      it: È la prima che hai scoperto, ad Atene.
    teaches: [extra-turn, memory]
  - say:
      en: The 3 is in Delhi, but so is Blue’s plane. Press that airport to ask Blue to leave. Whoever leaves gets a free look, so watch.
      it: Il 3 è a Delhi, ma c’è l’aereo del Blu. Premi l’aeroporto per chiedergli di partire. Chi parte scopre una valigia in premio, quindi occhio.
    play: ask-d f2 4
  - say:
      en: Delhi is clear. Which suitcase was the 3?
      it: Delhi è libera. Qual era la valigia con il 3?
    unaided: true
    play: d3 3
    wrong:
      en: Not that one. It was in the right half of the belt.
      it: Non è quella. Era nella metà destra del nastro.
  - say:
      en: Blue has just shown you a 4, in Florence. Ask Blue to leave again.
      it: Il Blu ti ha appena mostrato un 4, a Firenze. Chiedigli di nuovo di partire.
    play: ask-f stay
    teaches: [blocking]
  - say:
      en: Blue refuses. That costs a red token, and each player has only one. You must look elsewhere, so try Helsinki.
      it: Il Blu rifiuta. Gli costa il gettone rosso, e ognuno ne ha uno solo. Devi cercare altrove. Prova a Helsinki.
    light: token0
    play: h4 2 c1 1 ask-h
  - say:
      en: Blue has found a 1, and wants the 2 that you just turned. Pay your own token to stay, and watch where Blue looks instead.
      it: Il Blu ha trovato un 1, e vuole il 2 che hai appena scoperto. Paga il tuo gettone per restare, e guarda dove va a cercare.
    play: stay c3 5
  - say:
      en: You have seen a 4 and a 5, and Blue can no longer refuse. Collect them both.
      it: Hai visto un 4 e un 5, e il Blu non può più rifiutare. Prendili tutti e due.
    play: f2 4 ask-c j1 7 c3 5
    wrong:
      en: First the 4, in Florence, then the 5, in Chicago. Neither was at an end of its belt.
      it: Prima il 4, a Firenze, poi il 5, a Chicago. Nessuno dei due stava a un’estremità del nastro.
    then:
      en: Halfway there! High numbers are scarcer, and there is only one 10. Remember where it lies, for the first to go from 9 to 10 wins.
      it: Sei a metà! I numeri alti sono più rari, e di 10 ce n’è uno solo. Ricorda dov’è, perché vince chi lo prende dopo il 9.
