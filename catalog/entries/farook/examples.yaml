mechanisms:
  placement:
    rule: {en: Place a stone on any, it: Posare un pezzo in una}
    play: b2 c3
    caption:
      en: A middle square belongs to three lines and four blocks.
      it: Una casella centrale fa parte di tre linee e di quattro quadrati.
  movement:
    rule: {en: Step a stone to, it: Fare un passo verso}
    moves: a1 d4
    play: a1-b2
    caption:
      en: You need not place all your stones first. Step this one to the middle.
      it: Non occorre aver posato tutto. Porta questo pezzo verso il centro.
  jumping:
    rule: {en: Jump one of your own … The stone jumped, it: Saltare con un proprio … Il pezzo scavalcato}
    moves: a1 b2 b1 d4
    play: a1-c3
    caption:
      en: A black stone is in the way on the diagonal. Jump it.
      it: Sulla diagonale c’è di mezzo un pezzo nero. Saltalo.
  shared-pieces:
    rule: {en: Shared stones may stand, it: I pezzi condivisi fanno}
    position: xx.o/x.oo/.oo./xxxo o
    play: b3
    caption:
      en: An amber stone on b3 completes a square for each side. Whoever places it wins.
      it: Un pezzo d’ambra in b3 chiude un quadrato per parte. Vince chi lo posa.
  making-rows:
    rule: {en: The first pattern wins, it: La prima figura completa}
    moves: b2 a1 c2 a2 b3 a3
    play: c3
    caption:
      en: Black is one stone from a file, but you are one from a square.
      it: Al Nero manca un pezzo per la colonna, ma a te ne manca uno per il quadrato.
  no-going-back:
    rule: {en: If you move the same stone, it: Chi muove lo stesso pezzo}
    moves: a1 d4 a1-b1 d3
    play: b1-b2
    caption:
      en: This stone has just come along the first rank. It may move again, but only off it.
      it: Questo pezzo è appena arrivato lungo la prima traversa. Può muovere ancora, ma solo per lasciarla.
objectives:
  align:
    rule: {en: The first pattern wins, it: La prima figura completa}
    moves: a1 b2 d1 c2 a4 b3
    play: d4
    caption:
      en: The four corners are a pattern too, and you hold three.
      it: Anche i quattro angoli sono una figura, e tu ne hai già tre.
