mechanisms:
  movement:
    rule: {en: Your place in the race … Advance by, it: Tanti dadi quanto … Si avanza}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5
    play: throw-1 2
    caption:
      en: You lead, and must ride on, though you would rather stay out of the mine.
      it: Sei in testa e devi avanzare, anche se preferiresti restare fuori dalla miniera.
  dice:
    rule: {en: The six dice, it: I sei dadi}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5 throw-1 2
    play: throw-2 0+1
    caption:
      en: You are Blue, with two dice. These can show 0, and here a low throw is a good one.
      it: Sei il Blu e tiri due dadi. Possono dare anche 0, e qui un tiro basso è una fortuna.
  catch-up:
    rule: {en: Your place in the race, it: Tanti dadi quanto}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5 throw-1 2 throw-2 1+3 throw-3 0+2+4
    play: throw-4 3+4+5+5
    caption:
      en: You are Green, and last, just where you want to be. But fourth place throws four dice.
      it: Sei il Verde, ultimo proprio come volevi. Ma chi è quarto tira quattro dadi.
  paying:
    rule: {en: You may pay into the bowl, it: Versando monete}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5 throw-1 2 throw-2 1+3 throw-3 0+2+4
    play: throw-1 2
    caption:
      en: You are Green, and four dice are due. For 6 silver you throw only one, and stay at the back.
      it: Sei il Verde e ti toccano quattro dadi. Con 6 monete ne tiri uno solo, e resti in coda.
  bribery:
    rule: {en: Anyone may offer … The player is free, it: Chiunque può offrire}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5 throw-1 2 bribe-4-5
    play: accept throw-3 2+3+4
    caption:
      en: You are Blue. Green offers you 5 silver to throw three dice in place of two.
      it: Sei il Blu. Il Verde ti offre 5 monete perché tu tiri tre dadi invece di due.
  interruptions:
    rule: {en: Anyone may offer, it: Chiunque può offrire}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5 throw-1 2 throw-2 1+3 throw-3 0+2+4
    play: bribe-1-10 accept throw-5 1+2+3+4+5
    caption:
      en: It is Green’s turn, but you, Red, break in with an offer of 10 silver.
      it: Tocca al Verde, ma tu, il Rosso, ti intrometti con un’offerta di 10 monete.
  traps:
    rule: {en: On your turn you may lay … Anyone who stops, it: Al proprio turno … Chi ci si ferma}
    players: 4
    moves: first-1 place-30 place-20 place-10 place-5
    play: ambush-25 throw-1 2 throw-2 2+3 4+5
    caption:
      en: Blue, on 20, will throw two dice, and 5 is their likeliest total. Lay your ambush on 25.
      it: Il Blu, sulla 20, tirerà due dadi, e il totale più probabile è 5. Tendi l’imboscata sulla 25.
  turn-order:
    rule: {en: The sombrero nearest the mine, it: Muove per primo}
    players: 4
    moves: first-1 place-5 place-20 place-10
    play: place-30 throw-1 2 throw-2 1+3
    caption:
      en: You are Green, the last to place. Start in front, and you will be the first to throw.
      it: Sei il Verde, l’ultimo a piazzarsi. Se parti in testa, sarai il primo a tirare.
objectives:
  points:
    rule: {en: When only one sombrero, it: Quando fuori resta}
    players: 4
    races: 1
    moves: first-1 place-40 place-39 place-36 place-33 throw-1 3 throw-1 4 throw-1 2
    play: throw-1 0 throw-1 4
    caption:
      en: In this game of one race, only Yellow and you, Green, are still outside. Pay a coin to hang back.
      it: In questa partita di una sola manche restate fuori tu, il Verde, e il Giallo. Paga una moneta per
        rallentare.
