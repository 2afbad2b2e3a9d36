mechanisms:
  placement:
    rule: {en: Place a disc on an empty square … It must, it: Si posa una pedina … La pedina deve}
    play: f5
    caption:
      en: Four discs start in the centre, and the rest are placed one at a time.
      it: Quattro pedine partono al centro; tutte le altre si posano una alla volta.
  flipping:
    rule: {en: Turn over every line, it: Tutte le file imprigionate}
    moves: f5 f6 e6 f4
    play: g5
    caption:
      en: Every disc is black on one face and white on the other.
      it: Ogni pedina è nera su una faccia e bianca sull’altra.
  enclosure:
    rule: {en: Place a disc on an empty square … It must, it: Si posa una pedina … La pedina deve}
    moves: f5 d6 c3 d3
    play: c4
    caption:
      en: The white disc on d4 has a black one on its right. Shut it in from the left.
      it: La pedina bianca in d4 ne ha una nera a destra. Chiudila da sinistra.
  changing-sides:
    rule: {en: A turned disc is yours, it: Una pedina voltata cambia}
    moves: f5
    play: f6
    caption:
      en: Black has just won the disc on e5. White can win it straight back.
      it: Il Nero ha appena conquistato la pedina in e5. Il Bianco può riprendersela subito.
  majority:
    rule: {en: The game ends when neither … Whoever has more, it: La partita finisce quando … Vince chi ha più}
    variant: 4x4
    moves: d3 b4 a4 d4 a2 b1 c4 d2 c1 a3 a1
    play: d1
    caption:
      en: One square is left on this small board, and then the discs are counted.
      it: Su questo piccolo tavoliere resta una sola casella, poi si contano le pedine.
