steps:
  - say:
      en: This is chess on nine squares, with no kings. You are White, and win by trapping the black knight, the horse.
      it: Qui si gioca a scacchi su nove caselle, senza re. Hai il Bianco, e vinci se metti in trappola il cavallo nero.
    light: a3
  - say:
      en: The rook, the tower, slides in straight lines. Press yours, then the square in front of it.
      it: La torre scorre in orizzontale e in verticale. Premi la tua, poi la casella che ha davanti.
    play: c1-c2 b3-c2
    teaches: [movement]
  - say:
      en: The bishop moves diagonally, and Black’s has captured your rook. But a captured piece goes back to its owner’s wall.
      it: L’alfiere va in diagonale, e quello nero ti ha preso la torre. Ma un pezzo catturato torna sulle mura del proprietario.
    light: c2 R
  - say:
      en: "Instead of moving, you may drop it on any empty square. Press your rook, then a2, to attack the knight: check!"
      it: "Invece di muovere puoi depositarlo su una casella libera. Premi la torre, poi a2, per attaccare il cavallo: scacco!"
    play: R@a2 a3-b1
    teaches: [drops]
  - say:
      en: The knight fled with its L-shaped leap, and took your bishop. From there it can reach only the two top corners.
      it: Il cavallo è fuggito con il suo salto a L, e ti ha preso l’alfiere. Da lì può raggiungere solo i due angoli in alto.
    light: a3 c3
  - say:
      en: Its own rook fills one. It has just left the other, and no piece may go straight back, except to capture.
      it: In uno c’è la sua torre. L’altro lo ha appena lasciato, e nessun pezzo può tornare subito indietro, se non per catturare.
    light: a3
  - say:
      en: So the knight is stuck. Slide your rook to the centre, and attack it again.
      it: Il cavallo quindi è bloccato. Porta la tua torre al centro, e attaccalo di nuovo.
    light: b1
    play: a2-b2
    teaches: [no-going-back]
    then:
      en: The knight is attacked, and nothing can save it. That is checkmate, and you win.
      it: "Il cavallo è sotto attacco e nulla può salvarlo: è scacco matto, e hai vinto."
  - anew: {moves: c1-c3 R@a2}
    say:
      en: Now your own knight is in check, and you must save it. Leap to b3, capturing the bishop that stands there.
      it: Ora sotto scacco c’è il tuo cavallo, e devi salvarlo. Salta in b3, e cattura l’alfiere che ci trovi.
    light: a2
    play: a1-b3
    teaches: [check, capture, piece-powers]
    then:
      en: "Safe. You can also capture the attacker, or get in its way. Mind: a captured piece can come back anywhere."
      it: "In salvo. Puoi anche catturare chi dà scacco, o metterti in mezzo. Ma ricorda: un pezzo catturato può rientrare ovunque."
  - anew: {moves: b1-c2 b3-a2 c2-b3 a2-b3}
    say:
      en: Your rook guards both squares that the black knight could leap to. Give checkmate in one.
      it: La tua torre controlla le due caselle in cui può saltare il cavallo nero. Dai matto in una mossa.
    light: b1 c2
    play: B@b2
    wrong:
      en: "That is not mate. Your bishop waits on the wall: from where would it attack the knight?"
      it: "Non è matto. L’alfiere aspetta sulle mura: da dove attaccherebbe il cavallo?"
    then:
      en: Checkmate by a drop! But it is a draw if a player has no move and is not in check, or a position comes up three times.
      it: Matto con un deposito! È patta, invece, se uno non ha mosse e non è sotto scacco, o se una posizione si ripete tre volte.
