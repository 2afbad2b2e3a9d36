steps:
  - say:
      en: You are Black, and you win by having more discs at the end. Each disc is black on one face and white on the other.
      it: Hai il Nero, e vinci se alla fine hai più pedine. Ogni pedina è nera su una faccia e bianca sull’altra.
  - say:
      en: Trap a white disc in a straight line between your new disc and another of yours, and it turns over. Play on f5.
      it: Se chiudi una pedina bianca in linea retta tra quella che posi e un’altra delle tue, la volti. Gioca in f5.
    light: e5 d5
    play: f5
    teaches: [placement, flipping]
  - say:
      en: That disc is yours now, but White can win it straight back. Diagonals count too.
      it: Ora quella pedina è tua, ma il Bianco può riprendersela subito. Valgono anche le diagonali.
    light: e5
    play: f6
    teaches: [changing-sides]
  - say:
      en: Every move must turn at least one disc. Dots show where you can play, so choose any of them.
      it: "Ogni mossa deve voltare almeno una pedina. I puntini indicano dove puoi giocare: scegline uno."
    unaided: true
    play: e6
    also: [d3, c4, f7]
    then:
      en: Good. A whole line of discs can be trapped in the same way, and several lines at once.
      it: Bene. Allo stesso modo puoi chiudere una fila intera, e anche più file in una volta.
  - anew: {moves: f5 f6 c4 c3 d3 c5}
    say:
      en: A disc on b5 traps three along the row, and one more on the diagonal. Turn all four.
      it: Una pedina in b5 ne chiude tre lungo la riga, e un’altra in diagonale. Voltale tutte e quattro.
    light: c5 d5 e5 c4
    play: b5
    then:
      en: An early lead means little, though. What matters is discs that cannot be turned back.
      it: Essere in vantaggio all’inizio, però, conta poco. Contano le pedine che non si possono più voltare.
    teaches: [enclosure]
  - anew: {moves: d3 c3 b3 b2 f5 a3}
    say:
      en: A disc in a corner can never be trapped. White has rashly played next to one, on b2, so take the corner.
      it: "Una pedina nell’angolo non si può più chiudere. Il Bianco ha avuto l’imprudenza di giocarci accanto, in b2: prendi l’angolo."
    light: b2
    play: a1 c1
  - say:
      en: Now you can trap nothing, so you must pass. You may never pass when you have a move.
      it: Ora non puoi chiudere nulla, e devi passare. È l’unico caso in cui è permesso.
    play: pass
    then:
      en: When neither side can move, usually on a full board, the game ends and the discs are counted.
      it: Quando nessuno dei due può muovere, di solito a tavoliere pieno, la partita finisce e si contano le pedine.
  - anew: {position: "xxxxxxoo/oooooooo/.oxxoxox/x.ooooox/ooooooxx/oooooxxx/ooxoooox/xxxxxxxx x"}
    say:
      en: You are behind, with two squares left, and White will get the other. Choose the one that turns more discs.
      it: "Sei in svantaggio e restano due caselle: l’altra toccherà al Bianco. Scegli quella che volta più pedine."
    play: b4 a3
    slips:
      - play: a3 b4
        why:
          en: That turned only three, and White wins by 34 to 30. Look for long white lines that end in a black disc.
          it: Ne hai voltate solo tre, e il Bianco vince 34 a 30. Cerca le file bianche lunghe che finiscono con una pedina nera.
    teaches: [majority]
    then:
      en: Thirteen discs at a stroke, and you win by 37 to 27. Go for the corners, and never play beside an empty corner if you can help it.
      it: Tredici pedine in un colpo, e vinci 37 a 27. Punta agli angoli e, finché sono vuoti, evita le caselle vicine.
