mechanisms:
  movement:
    rule: {en: A turn is one move, it: A ogni turno si muove}
    play: h3e3
    caption:
      en: The commonest opening brings a cannon to the middle file.
      it: L’apertura più comune porta un cannone sulla colonna centrale.
  capture:
    rule: {en: A turn is one move, it: A ogni turno si muove}
    moves: e4e5 e7e6
    play: e5e6
    caption:
      en: Two soldiers face each other across the river, and it is Red’s turn.
      it: Due soldati si fronteggiano sul fiume, e tocca al Rosso.
  check:
    rule: {en: A general who could be captured … No move may, it: Un generale che potrebbe … Nessuna mossa}
    position: 3k5/9/9/9/9/4r4/9/9/9/3AK4 w
    play: d1e2
    caption:
      en: Black’s chariot attacks the general. The adviser can step in between.
      it: Il carro nero attacca il generale. Il consigliere può mettersi in mezzo.
  piece-powers:
    rule: {en: Each of the seven kinds, it: Ciascuno dei sette tipi}
    switch: western
    play: c1e3
    caption:
      en: The elephant goes exactly two points diagonally, as no other piece does.
      it: L’elefante fa esattamente due passi in diagonale, come nessun altro pezzo.
  sliding:
    rule: {en: The chariot and the cannon, it: Il carro e il cannone}
    moves: h3e3 h10g8 h1g3 h8i8 i1h1 b10c8
    play: h1h7
    caption:
      en: Nothing stands on the file of Red’s right-hand chariot.
      it: La colonna del carro rosso di destra è sgombra.
  jumping:
    rule: {en: Only the cannon jumps, it: Solo il cannone scavalca}
    moves: h3e3 a7a6
    play: e3e7
    caption:
      en: Red’s middle cannon stands behind its own soldier, with a black soldier beyond.
      it: Il cannone rosso al centro sta dietro un proprio soldato; più in là ce n’è uno nero.
  blocking:
    rule: {en: A horse or an elephant is blocked, it: Per bloccare un cavallo}
    position: 3k5/9/9/9/9/9/9/3n5/R8/4K4 w
    play: a2d2
    caption:
      en: The horse gives check by way of d2. A piece on that point stops it.
      it: Il cavallo dà scacco passando per d2. Un pezzo su quell’incrocio lo ferma.
objectives:
  checkmate:
    rule: {en: A player with no legal move, it: Chi non ha mosse legali}
    position: 5k3/9/9/9/9/6R2/9/9/9/4K4 w
    play: g5f5
    caption:
      en: Red’s general guards the middle file, so a check from the chariot is mate.
      it: "Il generale rosso controlla la colonna centrale: lo scacco del carro è matto."
