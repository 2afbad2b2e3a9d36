start: {seat: 2}
steps:
  - say:
      en: Picaria comes from New Mexico. You are Yellow, and win by getting your three pieces side by side on one line.
      it: Il Picaria viene dal Nuovo Messico. Hai il Giallo, e vinci se metti le tue tre pedine una accanto all’altra su una linea.
    light: hand1
  - say:
      en: "First you take turns to place a piece. Blue begins, and may not open in the centre. You may: take it."
      it: "Prima si posa una pedina a turno. Comincia il Blu, che non può aprire al centro. Tu invece puoi: prendilo."
    light: c3
    play: c1 c3 b2
    teaches: [placement]
  - say:
      en: The short diagonals count as rows too, and Blue has two on one of them. Block it.
      it: Anche le diagonali corte valgono come file, e su una il Blu ha già due pedine. Fermalo.
    light: c1 b2
    play: a3 e3
    unaided: true
    wrong:
      en: Follow the line through Blue’s two pieces to its free end.
      it: Segui la linea che unisce le due pedine blu, fino al punto libero.
  - say:
      en: Aim at a short diagonal of your own. Place your last piece on c5.
      it: "Punta anche tu a una diagonale corta: posa l’ultima pedina in c5."
    play: c5 e3-d4
  - say:
      en: With all six down, a turn is one step along a line to a free point. Press your piece in the centre, then b4.
      it: Posate tutte e sei, a ogni turno si fa un passo lungo una linea, su un punto libero. Premi la pedina al centro, poi b4.
    play: c3-b4
    teaches: [movement, making-rows]
    then:
      en: You win on a short diagonal. This web holds sixteen rows, twice as many as noughts and crosses.
      it: Hai vinto su una diagonale corta. In questa ragnatela le file sono sedici, il doppio che a Tris.
  - anew: {position: "x.o/../.o./.x/ox. x", seat: 2}
    say:
      en: Your three pieces are all on one long diagonal. Have you won?
      it: Le tue tre pedine sono tutte su una diagonale lunga. Hai vinto?
    light: a1 c3 e5
    choices:
      - say: {en: "Yes", it: Sì}
        why:
          en: There are empty points between them. A row must have no gaps.
          it: In mezzo ci sono dei punti vuoti, e una fila non può avere buchi.
      - say: {en: Not yet, it: Non ancora}
    then:
      en: "Right: they must be side by side. Any three neighbouring points of a long diagonal will do."
      it: "Esatto: devono essere una accanto all’altra. Su una diagonale lunga vanno bene tre punti consecutivi qualsiasi."
  - anew: {position: ".x./.o/.ox/../o.x o", seat: 2}
    say:
      en: Blue is one step from a row, but it is your turn. Find the step that wins.
      it: Il Blu è a un passo dalla fila, ma tocca a te. Trova il passo che vince.
    play: a1-b2
    slips:
      - play: d4-e5
        why:
          en: They are on one line, but with gaps between them. That is no row.
          it: "Sono sulla stessa linea, ma con dei buchi in mezzo: non è una fila."
    wrong:
      en: Two of your pieces are already side by side. Bring the third up to them.
      it: Due delle tue pedine sono già vicine. Accosta la terza.
    then:
      en: Three side by side, and you win. If the same position ever comes up three times, the game is a draw.
      it: "Tre pedine di seguito: hai vinto. Se invece una posizione si ripete tre volte, è patta."
