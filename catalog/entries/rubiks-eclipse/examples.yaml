mechanisms:
  placement:
    rule: {en: The Sun opens by, it: Apre il Sole}
    play: b2g
    caption:
      en: Choose the square, then the face that it shows.
      it: Scegli la casella, poi la faccia da mostrare.
  movement:
    rule: {en: Tip one of your, it: Ribaltare un pezzo}
    moves: b2g b2-b3:c1s
    play: c1-d1:c3s
    caption:
      en: Tip the moon into the corner, then place a second silver sun.
      it: Ribalta la luna nell’angolo, poi posa un secondo sole d’argento.
  flipping:
    rule: {en: Tip one of your … It lands, it: Ribaltare un pezzo … Il pezzo mostra}
    moves: b2g
    play: b2-b3:c1s
    caption:
      en: The sun shows gold. Tip it over, and it will show silver.
      it: Il sole mostra l’oro. Ribaltalo, e mostrerà l’argento.
  making-rows:
    rule: {en: You win with three, it: Vince chi ha tre pezzi}
    position: ..../..m./mM../SSS.
    play: c3-c2:d1g
    caption:
      en: Three gold suns are in a row, but one can still be tipped. Fill c2 and d1 to lock them.
      it: Tre soli d’oro sono in fila, ma uno si può ancora ribaltare. Riempi c2 e d1 per bloccarli.
  moving-rivals:
    rule: {en: Tip one of your, it: Ribaltare un pezzo}
    moves: b2g b2-b3:c1s c1-d1:c3s
    play: c3-c4:c3s
    caption:
      en: The Sun has two alike side by side. Your turn begins by moving one of them away.
      it: Il Sole ha due pezzi uguali affiancati. Il tuo turno comincia spostandone uno.
  blocking:
    rule: {en: A piece is locked when, it: Un pezzo è bloccato quando}
    moves: a1g a1-b1:a1g
    play: a1-a2:a1s
    caption:
      en: "Tip the moon up, and take its corner: with both sides filled, your new sun cannot be tipped."
      it: "Ribalta la luna in su e prendile l’angolo: chiuso sui due lati, il nuovo sole non si potrà ribaltare."
objectives:
  align:
    rule: {en: You win with three, it: Vince chi ha tre pezzi}
    position: ..../..m./mM../SSS.
    play: c3-c2:d1g
    caption:
      en: Your row wins once no square beside it is free.
      it: La tua fila vince quando non ha più caselle libere sui lati.
