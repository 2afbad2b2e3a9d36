mechanisms:
  placement:
    rule: {en: Ring a free point … From it draw, it: Un cerchietto attorno … Da lì parte}
    play: b5-c4-d4-e3
    caption:
      en: The sheet is empty. Press the head, then three points for the body.
      it: Il foglio è vuoto. Premi il punto della testa, poi i tre del corpo.
  shape-fitting:
    rule: {en: Two sleepers never, it: Due dormiglioni non hanno}
    moves: a6-a5-b4-a3 c6-d5-e6-f6 c4-c3-b2-a2 f4-e4-e3-f2
    play: d2-c1-d1-e1
    caption:
      en: Room is running short, but a sleeper can still curl up along the bottom.
      it: Lo spazio scarseggia, ma in basso un dormiglione riesce ancora a rannicchiarsi.
  placement-limits:
    rule: {en: Two heads may not … They may be, it: Due teste non possono … Possono stare}
    moves: c3-c4-d3-d2
    play: d4-e4-e5-f6
    caption:
      en: A head may go on d4 only because Red’s body lies between it and the other.
      it: Una testa può stare in d4 solo perché il corpo rosso la separa dall’altra.
objectives:
  draw-last-piece:
    rule: {en: A player who cannot fit, it: Chi non trova più posto}
    moves: a3-b2-c2-d2 e4-d3-d4-e5 c6-b6-c5-d5 a5-a4-b4-b5 d1-e1-e2-f1
    play: f3-e3-f4-f5
    caption:
      en: Lie down along the right edge, and no room is left for Red.
      it: Coricati lungo il bordo destro, e per il Rosso non resterà posto.
  last-move:
    rule: {en: A player who cannot fit, it: Chi non trova più posto}
    moves: f3-e2-d2-c1 c4-c5-b5-b6 a1-b1-a2-b2 f6-e5-f4-e3 a3-b3-c3-c2 f1-f2-e1-d1
    play: d6-d5-e4-d4
    caption:
      en: Of 27 ways to add a seventh sleeper, only one ends the game at once.
      it: Dei 27 modi di aggiungere il settimo dormiglione, uno solo chiude subito la partita.
