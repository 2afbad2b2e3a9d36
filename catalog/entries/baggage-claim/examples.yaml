mechanisms:
  movement:
    rule: {en: "On your turn, fly", it: Quando tocca a te}
    players: 2
    moves: a2 4 b1 6
    play: g3 2
    caption:
      en: Your plane is in Athens. Press a suitcase in Giza, and it flies there.
      it: Il tuo aereo è ad Atene. Premi una valigia di Giza, e volerà lì.
  memory:
    rule: {en: Any other number goes back, it: Al primo numero sbagliato}
    players: 2
    play: a2 2 b1 6 c1 1 a2 2
    caption:
      en: Remember the first suitcase that you turn. It is no use yet, but soon will be.
      it: Ricorda la prima valigia che giri. Ora non ti serve, ma presto sì.
  hidden-information:
    rule: {en: Shuffle the 40 suitcases, it: Le 40 valigie}
    players: 2
    play: e3 7
    caption:
      en: You need a 1, and only six of these forty suitcases have one.
      it: Ti serve un 1, e tra queste quaranta valigie ce ne sono solo sei.
  set-collection:
    rule: {en: Everyone needs a 1 first, it: A tutti serve prima}
    players: 2
    moves: a2 1 d3 2
    play: g1 3 g2 7
    caption:
      en: "You have the 1 and the 2. Only a 3 can join them: any other number goes back."
      it: "Hai l’1 e il 2. Puoi aggiungere solo un 3: ogni altro numero torna al suo posto."
  extra-turn:
    rule: {en: If it bears the number, it: È quella giusta … Mettila}
    players: 2
    play: a2 1 d3 2 g1 5
    caption:
      en: As long as you find your next number, you go on.
      it: Finché trovi il numero che ti serve, continui.
  blocking:
    rule: {en: An airport has room, it: Due aerei non possono}
    players: 2
    moves: a2 5 ask-a
    play: stay c1 4
    caption:
      en: Blue wants to search in Athens, where your plane stands. Pay your token, and Blue must go elsewhere.
      it: Il Blu vuole cercare ad Atene, dove c’è il tuo aereo. Paga il gettone, e dovrà andare altrove.
objectives:
  collect:
    rule: {en: Whoever completes, it: Vince chi chiude}
    players: 2
    moves: a1 1 c2 2 f4 3 b3 4 h1 5 d2 6 j3 7 e4 8 i2 9
    play: g3 10
    caption:
      en: You have nine suitcases, and the only 10 is in Giza.
      it: Hai nove valigie, e l’unico 10 è a Giza.
