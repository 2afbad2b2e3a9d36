steps:
  - say:
      en: You and Blue draw one course together, a stroke each. Whoever closes all the strokes into a single loop wins.
      it: Tu e il Blu disegnate insieme un percorso, un tratto a testa. Vince chi chiude tutti i tratti in un unico circuito.
  - say:
      en: You have the red pencil. A stroke runs across or down, as far as you like. Press b2, then b5.
      it: Hai la matita rossa. Un tratto è orizzontale o verticale, lungo a piacere. Premi b2, poi b5.
    play: b2-b5 b5-e5
    teaches: [paths]
  - say:
      en: "A whole third side would let Blue close the loop. But a stroke may start anywhere: draw a short one, from e2 to e3."
      it: "Con un terzo lato intero faresti chiudere il Blu. Ma un tratto può partire ovunque: fanne uno corto, da e2 a e3."
    play: e2-e3 b2-e2
  - say:
      en: Blue has slipped. Every stroke serves both players, whatever its colour, so close the loop.
      it: "Il Blu ha sbagliato. I tratti servono a entrambi, di qualunque colore siano: chiudi il circuito."
    play: e3-e5
    also: [e5-e3]
    unaided: true
    wrong:
      en: Join the two loose ends.
      it: Unisci i due capi liberi.
    teaches: [shared-pieces]
    then:
      en: One loop, with no fork, no crossing and no stroke left out. You drew last, so you win.
      it: Un solo circuito, senza bivi, incroci o tratti lasciati fuori. L’ultimo tratto è tuo, e hai vinto.
  - anew: {moves: b1-b4 b4-a4 b1-c1 a4-a3}
    say:
      en: Blue’s last stroke leads into a dead end. From a3 the line can only run down to the corner, and never get out.
      it: "L’ultimo tratto del Blu porta in un vicolo cieco: da a3 la linea può solo scendere nell’angolo, senza più uscirne."
    light: a3 a1
  - say:
      en: If you think that no loop is possible, call “fatal error” instead of drawing. Blue must then close it alone, or lose.
      it: "Se credi che il circuito sia impossibile, non disegnare: dichiara «errore fatale». Il Blu dovrà chiuderlo da solo, o perderà."
    play: fatal-error a1-a3 give-up
    teaches: [challenge]
    then:
      en: "Blue is stuck, and you win. A fork or a crossing is fatal too. Nothing stops a player drawing one: you have to notice."
      it: "Il Blu si arrende, e hai vinto. Sono fatali anche bivi e incroci: nulla vieta di disegnarli, sta a te accorgertene."
  - anew: {moves: b2-b5 b5-e5 c2-c3 e4-e5 b2-c2 c3-e3 f3-f4 fatal-error}
    say:
      en: "This time Blue has called, and you draw alone. Prove Blue wrong: join e3 to f3, then e4 to f4."
      it: "Stavolta ha dichiarato il Blu, e disegni solo tu. Smentiscilo: unisci e3 a f3, poi e4 a f4."
    play: e3-f3 e4-f4
    then:
      en: The loop takes in every stroke, so the call was wrong, and you win.
      it: "Il circuito comprende tutti i tratti: la dichiarazione era sbagliata, e hai vinto."
  - anew: {moves: a1-a3 a3-a6 a6-f6 f6-f1 e1-f1 e1-e5 d5-e5 d1-d5 c1-c5 b5-c5 b4-b5 c1-d1}
    say:
      en: "Only one way is left, from b4 down and round to a1. Leave two strokes of one step each: one for Blue, the last for you."
      it: "Resta una sola strada, da b4 giù fino ad a1. Lascia da fare due tratti di un passo: uno al Blu, poi l’ultimo a te."
    light: b4 a1
    play: b4-b2 b1-b2 b1-a1
    also: [b4-b2 b1-b2 a1-b1, b2-b4 b1-b2 b1-a1, b2-b4 b1-b2 a1-b1, b3-b1 a1-b1 b4-b3, b3-b1 a1-b1 b3-b4, b1-b3 a1-b1 b4-b3, b1-b3 a1-b1 b3-b4]
    slips:
      - play: b1-b4 a1-b1
        why:
          en: You left a single gap, and Blue closed the loop. Stop a little short.
          it: Hai lasciato un solo varco, e il Blu ha chiuso. Fermati un po’ prima.
      - play: b4-b1 a1-b1
        why:
          en: You left a single gap, and Blue closed the loop. Stop a little short.
          it: Hai lasciato un solo varco, e il Blu ha chiuso. Fermati un po’ prima.
      - play: a1-b1 b1-b4
        why:
          en: You left one straight gap, and Blue closed it in a single stroke.
          it: Hai lasciato un solo varco diritto, e il Blu lo ha chiuso con un tratto.
      - play: b1-a1 b1-b4
        why:
          en: You left one straight gap, and Blue closed it in a single stroke.
          it: Hai lasciato un solo varco diritto, e il Blu lo ha chiuso con un tratto.
    wrong:
      en: Keep to the way that is left. Leave two gaps of one step each, then fill the one that Blue does not.
      it: Resta sulla strada rimasta. Lascia due varchi di un passo ciascuno, poi chiudi quello che avanza.
    then:
      en: The loop is closed, and you win. Always count the strokes that remain, and keep an eye out for dead ends.
      it: "Circuito chiuso: hai vinto. Conta sempre i tratti che mancano, e attenzione ai vicoli ciechi."
