start: {players: 3, options: {tiles: "4"}}
steps:
  - say:
      en: Toy cars race to the finish line, and yours is the red one. Press the die to throw it, and drive that many spaces.
      it: Le macchinine corrono verso il traguardo, e la tua è quella rossa. Premi il dado per tirarlo, e avanza di quante caselle indica.
    play: roll 2 roll 4 roll 5
    teaches: [dice, movement]
  - say:
      en: The road is one car wide, so you hop over any car in your way, counting its space too. Throw again.
      it: "La strada è larga quanto un’auto: chi ti sta davanti lo scavalchi, contando anche la sua casella. Tira ancora."
    play: roll 3
    then:
      en: You hopped over Blue, and your last space was taken. So you sit on Yellow’s roof!
      it: Hai scavalcato il Blu, e la casella d’arrivo era occupata. Così sei sul tetto del Giallo!
    teaches: [stacking]
  - say:
      en: A car carries everyone on its roof. Watch what happens when Yellow drives.
      it: Un’auto porta con sé chi ha sul tetto. Guarda che cosa succede quando parte il Giallo.
    play: roll 2 roll 2
    teaches: [riding]
  - say:
      en: A free ride, and you still get your own turn. Throw, and leave Yellow behind.
      it: Un passaggio gratis, e il tuo turno ce l’hai lo stesso. Tira, e lascia lì il Giallo.
    play: roll 2 roll 3 roll 4
  - say:
      en: Now Blue is on your roof, and you must do the carrying. Throw.
      it: Ora hai il Blu sul tetto, e tocca a te portarlo. Tira.
    play: roll 2
    then:
      en: Three cars high! The race ends when any car crosses the line, and if it is a pile, the car on top wins.
      it: Una pila di tre! La corsa finisce appena un’auto taglia il traguardo e, se è una pila, vince quella in cima.
  - say:
      en: That would be Blue, but it is Blue’s turn, and Blue has to drive off. Watch.
      it: In cima c’è il Blu, ma tocca a lui, e deve scendere. Guarda.
    play: roll 1
  - say:
      en: Only a 1! Now Yellow throws. If it is a 4, more than enough to cross the line, who wins?
      it: Solo un 1! Ora tira il Giallo. Se fa 4, più che abbastanza per tagliare il traguardo, chi vince?
    choices:
      - say: {en: Yellow, it: Il Giallo}
        why:
          en: Yellow does the driving, but look at who is on its roof.
          it: Il Giallo guida, ma guarda chi ha sul tetto.
      - say: {en: You, it: Tu}
      - say: {en: Blue, it: Il Blu}
        why:
          en: Blue is ahead, but has not crossed the line, and would be hopped over.
          it: Il Blu è davanti, ma non ha tagliato il traguardo, e verrebbe scavalcato.
    play: roll 4
    then:
      en: Yellow did the work, and you win from the roof. There is nothing more to learn, so throw and hope.
      it: "Il Giallo ha fatto tutta la fatica, e tu vinci standogli sul tetto. Non c’è altro da imparare: tira e spera."
