start: {players: 4, moves: first-2 place-3 place-12 place-7}
steps:
  - say:
      en: This is a race to the silver mine, and nobody wants to get there. The last rider left outside takes the bowl of coins.
      it: "È una corsa alla miniera d’argento, dove nessuno vuole arrivare: l’ultimo che resta fuori si prende la scodella delle monete."
    light: mine bowl
  - say:
      en: You are Red, and may start on any free space. Put your sombrero on 1, as far from the mine as can be.
      it: Sei il Rosso, e puoi partire da qualsiasi casella libera. Posa il sombrero sulla 1, la più lontana dalla miniera.
    play: place-1
  - say:
      en: Turns go from the front to the back. The leader throws one die, the second two, and so on. Stragglers go fastest!
      it: Si muove dalla testa alla coda. Il primo tira un dado, il secondo due e così via, quindi chi è indietro corre di più.
    light: hat2
    play: throw-1 2 throw-2 1+3 throw-3 1+2+4
    teaches: [turn-order, dice, movement]
  - say:
      en: You are fourth, so four dice would rush you on. But you can pay to throw fewer. Put 3 silver in the bowl, and throw only two.
      it: Sei quarto, e quattro dadi ti farebbero volare. Ma pagando puoi tirarne meno. Versa 3 monete nella scodella, e tirane solo due.
    play: throw-2 1+2 throw-1 3 throw-2 2+4 2
    then:
      en: Green landed on Yellow. Whoever lands on a rival takes a coin from them, but must throw one more die and move on.
      it: Il Verde è finito addosso al Giallo. Chi si ferma su un rivale gli prende una moneta, ma deve tirare un altro dado e ripartire.
    teaches: [catch-up, paying]
  - say:
      en: It is Blue’s turn, but you can break in. Press “Offer a bribe”, and offer Blue 3 silver to throw an extra die.
      it: Tocca al Blu, ma puoi intrometterti. Premi «Offri una mazzetta», e promettigli 3 monete perché tiri un dado in più.
    light: hat1
    play: bribe-1-3 accept throw-4 2+3+4+4 bribe-2-1
    teaches: [bribery, interruptions]
  - say:
      en: Blue took your money and shot ahead. Now Blue offers you one coin to throw five dice. Far too little, so turn it down.
      it: "Il Blu ha incassato ed è schizzato avanti. Ora offre a te una moneta per tirare cinque dadi. Troppo poco: rifiuta."
    play: decline
  - say:
      en: Once a race you may lay an ambush. Press the bandit, and put him on 24, in Yellow’s path. Then throw for free, with the green button.
      it: Una volta per manche puoi tendere un’imboscata. Premi il bandito e mettilo sulla 24, davanti al Giallo. Poi tira gratis, con il tasto verde.
    play: ambush-24 throw-4 0+1+3+4
  - say:
      en: "Whoever stops on an ambush must throw again: three dice on a grey space, two on yellow, one on red. Watch Yellow."
      it: "Chi si ferma su un’imboscata deve tirare ancora: tre dadi sul grigio, due sul giallo, uno sul rosso. Tieni d’occhio il Giallo."
    light: trap-24 hat2
    play: throw-1 4 throw-2 3+4 throw-3 1+2+4 4+5
    then:
      en: Caramba! Your ambush has sent Yellow nine spaces nearer the mine.
      it: Caramba! La tua imboscata ha spedito il Giallo nove caselle più vicino alla miniera.
    teaches: [traps]
  - jump: throw-4 3+4+4+5 throw-1 5 throw-2 2+3 throw-3 2+4+4 throw-4 2+2+3+3
    say:
      en: The first into the mine pays 1 into the bowl, the second 2, the third 3. So if you cannot be last, be early.
      it: Il primo che entra in miniera versa 1 nella scodella, il secondo 2, il terzo 3. Se non puoi arrivare ultimo, meglio sbrigarsi.
    light: mine
    play: throw-1 4 throw-1 2 throw-1 4
  - say:
      en: You are eight steps from the mine, and a die shows 0 to 5. Make sure that you stay outside this turn.
      it: Sei a otto passi dalla miniera, e i dadi vanno da 0 a 5. In questo turno devi restare fuori a colpo sicuro.
    light: hat0
    play: throw-1 3 throw-1 2 throw-1 4
    slips:
      - play: throw-2 4+5
        why:
          en: Two dice can make 10. You saved two coins, and lost the bowl.
          it: Due dadi possono fare 10. Hai risparmiato due monete, e perso la scodella.
      - play: throw-3 2+3+4
        why:
          en: The free throw took you into the mine. It is worth paying to go slowly.
          it: Il tiro gratis ti ha portato in miniera. Conviene pagare per andare piano.
    hold: true
    then:
      en: The bowl is yours! Each race is dearer than the last. After four, or as soon as someone goes broke, the richest wins.
      it: La scodella è tua! Ogni manche è più cara della precedente. Dopo quattro, o appena qualcuno fallisce, vince il più ricco.
