start: {players: 2}
steps:
  - say:
      en: Young dinosaurs graze a lily pond, but keep only the mouthfuls that they remember. The best meal wins.
      it: Dei cuccioli di dinosauro brucano tra i gigli, ma mandano giù solo i bocconi che ricordano. Vince chi mangia meglio.
  - say:
      en: First the players lay out each other’s food. Press the basket, and your share is scattered for you.
      it: Per cominciare, ognuno dispone il cibo degli altri. Premi il cesto, e la tua parte si sparge da sola.
    play: >-
      scatter e1 scatter d6 c5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 d5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1
      e2 b1 d2 c4 red-starts
  - say:
      en: You are Red, and have up to three steps a turn, never diagonal. From your corner, step on to the pear at b1, and it vanishes into your mouth.
      it: Sei il Rosso, e hai fino a tre passi a turno, mai in diagonale. Dal tuo angolo vai sulla pera in b1, e ti sparirà in bocca.
    light: body0
    play: b1
    teaches: [movement, action-points, capture, hollow-pieces]
  - say:
      en: Each bite pushes out the one before, which you must name to keep. Press the banana above you, then the pear in the bubble.
      it: Ogni morso fa uscire il precedente, e per tenerlo devi dire qual era. Premi la banana sopra di te, poi la pera nel fumetto.
    play: b2-green
  - say:
      en: A pear is 1 point, but your own colour is worth 5. Bite the red apple on c2, and name what is in your mouth, with no help.
      it: La pera vale 1 punto, ma il tuo colore ne vale 5. Mordi la mela rossa in c2, e di’ senza aiuto che cos’hai in bocca.
    light: c2
    unaided: true
    play: c2-yellow
    wrong:
      en: Press the apple on c2. Then name the fruit that you bit last, and not the one that you are biting now.
      it: Premi la mela in c2. Poi indica il frutto che hai morso per ultimo, non quello che stai mordendo.
    teaches: [memory, hidden-information]
  - say:
      en: Now Blue grazes. Keep your own mouthful in mind meanwhile, since nothing will remind you.
      it: "Ora bruca il Blu. Intanto tieni a mente il tuo boccone: nessuno te lo ricorderà."
    play: e6 e5-yellow e4-green
    then:
      en: Blue named the wrong fruit, and lost a plum worth 5. A mistake also ends the turn.
      it: Il Blu ha sbagliato frutto, e ha perso una prugna da 5 punti. Con un errore, inoltre, il turno finisce.
  - say:
      en: Do you still remember? Eat the two apples on c3 and d3, naming each mouthful as it comes out.
      it: Te lo ricordi ancora? Mangia le due mele in c3 e d3, indicando ogni volta il boccone che esce.
    light: c3 d3
    unaided: true
    play: c3-red d3-red
    wrong:
      en: Go to c3, then d3. Your last bite was the one worth 5 points.
      it: Vai in c3, poi in d3. Il tuo ultimo boccone era quello da 5 punti.
  - say:
      en: Nobody may land on another head, or jump it. Take the fruit on d4 from under Blue’s nose, and bar the way.
      it: Non si può passare sulla testa di un altro, né scavalcarla. Soffia al Blu il frutto in d4, e sbarragli la strada.
    light: head1
    play: d4-red e3-red f3-red f4-yellow
    teaches: [blocking]
  - say:
      en: Get to the nearest apple, and bite it, without losing a mouthful on the way.
      it: Raggiungi la mela più vicina e mordila, senza perdere bocconi per strada.
    play: d5-blue d6-green
    slips:
      - play: d5-red
        why:
          en: The apples had already gone down. Your last bite was the plum that Blue wanted.
          it: Le mele erano già in pancia. Il tuo ultimo boccone era la prugna che voleva il Blu.
    wrong:
      en: The nearest apple is two steps up. At each bite, name the fruit that you bit just before.
      it: La mela più vicina è due passi più su. A ogni morso, indica il frutto che hai morso appena prima.
    then:
      en: Well remembered! You may take your third step, or stop. When the lilies are bare, most points wins.
      it: Che memoria! Ora puoi fare il terzo passo, o fermarti. Quando i gigli sono vuoti, vince chi ha più punti.
