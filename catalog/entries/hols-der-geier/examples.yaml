mechanisms:
  simultaneous-move:
    rule: {en: Everyone lays one card, it: Ognuno cala una carta}
    moves: +7
    play: 11 9 4
    caption:
      en: A mouse worth 7 is up for auction. Nobody bids after seeing another’s card.
      it: È all’asta un topolino da 7. Nessuno offre dopo aver visto la carta di un altro.
  cards:
    rule: {en: Each takes the 15 bidding cards, it: Ognuno prende in mano}
    moves: +3
    play: 6 2 5
  number-comparison:
    rule: {en: A mouse goes to the highest, it: Il topolino va}
    moves: -5
    play: 9 12 8
    caption:
      en: This is the worst vulture. Your card need only beat one of the others.
      it: È l’avvoltoio peggiore. Alla tua carta basta batterne una delle altre.
  ties-cancel:
    rule: {en: Bids of the same value, it: Le offerte dello stesso valore}
    moves: +10
    play: 2 15 15
    caption:
      en: Everybody wants the fattest mouse. Try a humble 2.
      it: Il topo più grasso fa gola a tutti. Prova con un misero 2.
  hand-management:
    rule: {en: Keep the prizes … Every card, it: I premi presi si tengono}
    moves: +2 15 3 4 +10
    play: 14 15 6
    caption:
      en: You have spent your 15 on a mouse worth 2, and now the 10 comes up.
      it: Hai speso il 15 per un topolino da 2, e adesso esce quello da 10.
  hidden-information:
    rule: {en: Bids are laid one after another, it: Le offerte si calano}
    moves: +8 12 10
    play: 13
    caption:
      en: Red and Blue have laid their cards, and you must bid without seeing them.
      it: Il Rosso e il Blu hanno già calato la loro carta, e tu devi offrire senza vederle.
objectives:
  points:
    rule: {en: Add up your mice, it: Si sommano i topolini}
    moves: +8 13 15 7 -5 9 8 8 +9 5 9 6 +4 4 11 3 -1 2 13 9 +10 14 14 4 -2 3 6 14 +3 11 10 12 +5 6 5 10 +1 12 3 1
      +7 15 1 2 +2 10 2 15 +6 7 4 13 -4 1 7 5 -3 8 12
    play: 11
    caption:
      en: The last card of the game. You are ahead, and only a vulture is left.
      it: È l’ultima carta della partita. Sei in testa, e resta soltanto un avvoltoio.
