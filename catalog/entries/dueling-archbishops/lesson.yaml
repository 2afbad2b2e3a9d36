start: {seat: 2}
steps:
  - say:
      en: This is chess on six squares. You are Black, and win by trapping White’s archbishop, the piece with the tall hat.
      it: Sono scacchi su sei caselle. Hai il Nero, e vinci se metti in trappola l’arcivescovo bianco, il pezzo con la mitra.
    light: a1
  - say:
      en: "Your fool, in the jester’s cap, starts as a king: one step any way. When White’s comes near, press yours and capture it."
      it: "Il matto, col berretto a sonagli, parte da re: un passo dove vuole. Quando arriva quello bianco, premi il tuo e catturalo."
    light: b3
    play: b1-b2 b3-b2 a1-b3
    teaches: [movement, capture]
  - say:
      en: "Every move changes a fool: king, bishop, rook, queen, and round again. Its badge now shows a bishop, so go diagonally to a1."
      it: "A ogni mossa il matto cambia: re, alfiere, torre, regina, e da capo. Ora il medaglione dice alfiere: vai in diagonale in a1."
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
    wrong:
      en: Drop your fool next to White’s archbishop, on a square that your own archbishop protects.
      it: Deposita il matto accanto all’arcivescovo bianco, su una casella protetta dal tuo.
    then:
      en: "Checkmate: your archbishop protects the fool, and White has nowhere to go. Always watch both badges."
      it: "Scacco matto: l’arcivescovo protegge il matto, e il Bianco non ha vie di fuga. Tieni sempre d’occhio i due medaglioni."
