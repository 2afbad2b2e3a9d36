start: {seat: 2}
steps:
  - say:
      en: This is chess on six squares. You are Black, and win by trapping White’s archbishop, the piece with the tall hat.
      it: Qui si gioca a scacchi su sei caselle. Hai il Nero, e vinci se metti in trappola l’arcivescovo bianco, il pezzo con la mitra.
    light: a1
  - say:
      en: "Your fool, in the jester’s cap, starts as a king: one step any way. When White’s comes near, press yours and capture it."
      it: "Il matto, col berretto a sonagli, parte come re: un passo in ogni direzione. Cattura quello bianco appena si avvicina."
    light: b3
    play: b1-b2 b3-b2 a1-b3
    teaches: [movement, capture]
  - say:
      en: "A fool changes each time it moves: king, bishop, rook, queen, and round again. Yours is now a bishop: go diagonally to a1."
      it: "Ogni volta che muove, il matto cambia: re, alfiere, torre, regina, e da capo. Ora il tuo è un alfiere: vai in diagonale in a1."
    light: round1
    play: b2-a1 F@b1
    teaches: [promotion]
  - say:
      en: "White’s fool has come back in. Your archbishop steps diagonally, or leaps to the opposite corner: leap, and capture it again."
      it: Il matto bianco è rientrato. L’arcivescovo fa un passo in diagonale, o salta nell’angolo opposto. Salta, e catturalo di nuovo.
    play: a3-b1 F@a2
    teaches: [piece-powers]
  - say:
      en: "Check: White’s fool attacks your archbishop, and you must save it. Your fool is now a rook, and goes straight: capture on a2."
      it: "Scacco: il matto bianco attacca il tuo arcivescovo, e devi salvarlo. Il tuo matto ora è una torre e va dritto: cattura in a2."
    light: b1
    play: a1-a2
    teaches: [check]
    then:
      en: "Now a queen, your fool attacks in every direction. White’s archbishop has no escape: checkmate, and you win."
      it: "Diventato regina, il tuo matto attacca in ogni direzione. L’arcivescovo bianco non ha scampo: scacco matto, hai vinto."
  - anew: {moves: a1-b3 F@a1 b3-a1, seat: 2}
    say:
      en: "A captured fool waits beside the board. Instead of moving, drop it on an empty square: press it, then a2."
      it: "Il matto catturato aspetta a lato. Invece di muovere, depositalo su una casella libera: premilo, poi premi a2."
    play: F@a2 b1-a2
    teaches: [drops]
  - say:
      en: White took the bait. A drop does not change your fool, so it is still a king. Give checkmate in one.
      it: Il Bianco ha abboccato. Il deposito non cambia il tuo matto, che è ancora un re. Dai scacco matto in una mossa.
    play: F@b2
    slips:
      - play: F@b1 a2-b1
        why:
          en: White’s fool was due to move as a bishop, and took yours diagonally. Watch its badge.
          it: Il matto bianco era un alfiere, e ha preso il tuo in diagonale. Tieni d’occhio il suo medaglione.
    wrong:
      en: That is no check. Drop your fool next to White’s archbishop, where it cannot be captured.
      it: Così non dai scacco. Deposita il matto accanto all’arcivescovo bianco, dove non può essere catturato.
    then:
      en: "Checkmate: your archbishop protects the fool, and White cannot flee. The same position three times would be a draw."
      it: "Scacco matto: l’arcivescovo protegge il matto, e il Bianco non ha scampo. Se una posizione si ripete tre volte, invece, è patta."
