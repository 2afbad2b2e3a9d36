mechanisms:
  placement:
    rule: {en: Black begins, it: Comincia il Nero}
    moves: h8 i9
    play: i7
    caption:
      en: Any free crossing will do, but stones work best close together.
      it: Ogni incrocio libero va bene, ma le pietre rendono di più se stanno vicine.
  making-rows:
    rule: {en: The first to have, it: Vince chi forma}
    moves: h8 h7 g7 i9 f6 g8 e5 f9
    play: d4
    caption:
      en: Black has four stones on a diagonal, with room for a fifth.
      it: Il Nero ha quattro pietre in diagonale, e c’è posto per la quinta.
  blocking:
    rule: {en: One enemy stone, it: Basta una pietra}
    moves: h8 g8 i8 h7 j8 g6 k8
    play: l8
    caption:
      en: Black has four in a row, and only one end is open.
      it: Il Nero ha quattro pietre in fila, con un solo capo libero.
objectives:
  align:
    rule: {en: The first to have, it: Vince chi forma}
    moves: h8 h7 i8 i7 k8 g8 l8 g9
    play: j8
    caption:
      en: White has overlooked the gap in Black’s row.
      it: Al Bianco è sfuggito il buco nella fila nera.
