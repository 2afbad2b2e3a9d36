steps:
  - say:
      en: Pogo is played on nine squares, and upwards. You are White, and you win by getting on top of every stack.
      it: A Pogo si gioca su nove caselle, e in altezza. Hai il Bianco, e vinci quando sei in cima a tutte le pile.
  - say:
      en: One piece moves one square. Press your stack on b1, then the centre.
      it: Un pezzo solo fa un passo. Premi la tua pila in b1, poi la casella centrale.
    play: b1-b2 a3-a2
    teaches: [movement]
  - say:
      en: "Two pieces move exactly two squares: never diagonally, but they may turn a corner. Send both from c1 to the centre."
      it: "Due pezzi fanno esattamente due passi: mai in diagonale, ma possono svoltare. Manda al centro tutti e due quelli in c1."
    play: c1-b2 b3-b2
    wrong:
      en: The numbers show how many pieces would go. Take two, to b2.
      it: I numeri dicono quanti pezzi partirebbero. Portane due in b2.
  - say:
      en: Black has landed on your pile. A stack belongs to whoever is on top, so your three pieces there are stuck.
      it: Il Nero è salito sulla tua pila. Una pila è di chi sta in cima, quindi i tuoi tre pezzi lì sotto sono bloccati.
    light: b2
    teaches: [stacking]
  - say:
      en: Take it back. Hop on top with your lone piece from b1.
      it: "Riprenditela: saltaci sopra con il pezzo rimasto in b1."
    play: b1-b2 c3-c2
  - say:
      en: "You may lift up to three pieces, even Black’s, and pass over stacks. Carry three from the centre to c2: three steps, round in a U."
      it: "Puoi sollevare fino a tre pezzi, anche neri, e scavalcare le pile. Portane tre dal centro in c2: tre passi, con un giro a U."
    play: b2-c2-3
    then:
      en: You covered a stack, and still have the centre, since the piece that you uncovered is white. Always look at what you leave on top.
      it: Hai coperto una pila e il centro è ancora tuo, perché il pezzo che hai scoperto è bianco. Guarda sempre che cosa lasci in cima.
  - anew: {position: ".,.,bb/bwbbw,.,./ww,.,bww w"}
    say:
      en: Black is on top of only one stack. Find the move that wins at once.
      it: Il Nero è in cima a una sola pila. Trova la mossa che vince subito.
    play: a2-c3
    slips:
      - play: c1-c3
        why:
          en: You covered c3, but uncovered a black piece on c1, so Black plays on.
          it: Hai coperto c3, ma hai scoperto un pezzo nero in c1, e il Nero gioca ancora.
    wrong:
      en: That leaves Black a stack. Count the squares to c3, and lift that many pieces.
      it: Così al Nero resta una pila. Conta i passi fino a c3, e solleva altrettanti pezzi.
    teaches: [blocking]
    then:
      en: Black is on top of nothing and cannot move, so you win. If the same position ever comes up three times, it is a draw.
      it: "Il Nero non ha più pile e non può muovere: hai vinto. Se invece una posizione si ripete tre volte, è patta."
