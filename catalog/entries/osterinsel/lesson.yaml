start: {players: 3, moves: rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 2 5 3 4}
steps:
  - say:
      en: Hollow statues race up the island and back, and fill with stones on the way. When one gets home, the heavier of the first two wins.
      it: Delle statue cave corrono su e giù per l’isola, e intanto si riempiono di sassi. Quando una arriva, vince la più pesante tra le prime due.
    light: space1 space26
  - say:
      en: You are Red, with ten stones in your canoe. A card says how many to use. Take the 2, and drop both stones into Yellow’s statue.
      it: Sei il Rosso, e hai dieci sassi nella canoa. La carta dice quanti usarne. Prendi il 2, e infila i due sassi nella statua gialla.
    light: reserve0
    play: a-yellow+2
    teaches: [cards, hollow-pieces]
  - say:
      en: Each stone dropped into one statue moves another a step. Advance your own by two, to the rock.
      it: Ogni sasso infilato in una statua ne fa avanzare un’altra di un passo. Porta avanti la tua di due, fino alla roccia.
    light: rock3
    play: red-3
    then:
      en: Stop your own statue at a rock, and it gains the stones marked there. Each rock that goes makes the others worth one more.
      it: Se fermi la tua statua accanto a una roccia, riceve i sassi indicati. Ogni roccia che se ne va fa salire di uno il valore delle altre.
    teaches: [movement, paying]
  - say:
      en: Your rivals choose from the cards that are left. Nobody can look inside a statue, so count what goes into Yellow’s.
      it: I rivali scelgono tra le carte rimaste. Dentro le statue non si può guardare, quindi conta che cosa entra in quella gialla.
    light: statue-yellow
    play: b-yellow+5 blue-6 d-quarry
    teaches: [drafting, hidden-information]
  - say:
      en: How many stones are in Yellow’s statue now?
      it: Quanti sassi ci sono ora nella statua gialla?
    light: statue-yellow
    choices:
      - say: {en: Five, it: Cinque}
        why:
          en: Blue dropped in five, but you had fed it too.
          it: Il Blu ne ha infilati cinque, ma prima c’erano già i tuoi.
      - say: {en: Seven, it: Sette}
      - say: {en: Eleven, it: Undici}
        why:
          en: The four that Yellow took went into the canoe, and those weigh nothing.
          it: I quattro presi dal Giallo sono finiti nella canoa, e lì non contano.
    teaches: [memory]
  - say:
      en: As dealer, you also get the last card. This time fatten your own statue by 3, which means that a rival must advance. Move Blue.
      it: Sei il mazziere, e ti tocca anche l’ultima carta. Stavolta metti 3 sassi nella tua statua. Ad avanzare sarà un rivale, quindi muovi il Blu.
    play: c-red+3 blue-9 wild 6 1 3
    teaches: [moving-rivals]
  - say:
      en: You moved Blue to that rock, so Blue gained nothing. Now Yellow takes the wild card, which spends 1 to 6 stones, or robs a canoe.
      it: Alla roccia il Blu l’hai portato tu, quindi non riceve nulla. Ora il Giallo prende la carta selvaggia, che vale da 1 a 6 o svuota una canoa.
    light: a reserve0
    play: a-rob-red
  - say:
      en: Your canoe is empty! A number card can fetch stones instead of spending them. Take the 6, and press the volcano.
      it: La tua canoa è vuota! Una carta numerata può anche procurare sassi, invece di spenderli. Prendi il 6, e premi il vulcano.
    light: reserve0
    play: b-quarry
    then:
      en: "Six new stones. Spend them with care: to run you must fatten a rival, and to grow heavy you must hurry one along."
      it: "Sei sassi nuovi. Spendili bene: per correre devi ingrassare un rivale, e per mettere su peso devi farne correre uno."
  - jump: >-
      d-yellow+2 red+1 blue-12 c-red+1 blue-13 3 2 4 4 c-quarry a-yellow+3 red-5 blue-14 b-blue+1 blue+1 red-7
      d-red+4 yellow-3 blue-16 6 1 1 2 d-blue+2 red-8 yellow-4 b-yellow+1 red-9 a-yellow+1 red+1 yellow+2 red+1 red+1
      blue-22 c-blue+1 red-10 5 a-yellow+1 yellow+3 blue+1 red-15 b-quarry c-quarry d-blue+4 red-17 yellow-6 b-blue+1
      red+2 blue+1 blue+1 blue+1 yellow-12 c-quarry d-yellow+1 yellow+1 yellow+1 red-20 a-quarry b-quarry c-red+2
      red+1 yellow-13 blue-24
    say:
      en: Blue is two steps from home, and holds 20 stones. You are second, with 18. Watch where Yellow’s next stone goes.
      it: Il Blu è a due passi dall’arrivo, con dentro 20 sassi. Tu sei secondo, con 18. Guarda dove finisce il prossimo sasso del Giallo.
    light: statue-blue statue-red
    play: a-red+1 yellow-14
  - say:
      en: The last card is yours. End the race now, as its only winner.
      it: L’ultima carta è tua. Chiudi subito la corsa, e vincila da solo.
    play: d-red+2 blue-26
    also: [d-red+1 red+1 blue-26]
    slips:
      - play: d-yellow+2 blue-26
        why:
          en: Blue is home, and outweighs you by 20 to 19. Those two stones were needed elsewhere.
          it: Il Blu è arrivato, e ti batte per 20 a 19. Quei due sassi servivano altrove.
    wrong:
      en: You need not be first, only the heavier of the first two. Who needs the stones, and who the steps?
      it: Non devi arrivare primo, ma pesare di più tra i primi due. A chi servono i sassi, e a chi i passi?
    then:
      en: Blue is first home, but you win by 21 stones to 20. Yellow was the heaviest of all, and came only third.
      it: Il Blu arriva primo, ma vinci tu per 21 sassi a 20. Il Giallo era il più pesante di tutti, ma è solo terzo.
