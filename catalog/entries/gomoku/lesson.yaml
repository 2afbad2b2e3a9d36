steps:
  - say:
      en: You are Black. The first to make a row of exactly five stones wins, across, down or diagonally. Begin in the centre.
      it: Hai il Nero. Vince chi per primo allinea esattamente cinque pietre, anche in diagonale. Comincia dal centro.
    play: h8 h7
    teaches: [placement]
  - say:
      en: Stones never move and are never captured. Put a second beside your first. On a small screen, touch once to magnify, then to play.
      it: Le pietre non si spostano e non si catturano. Posane un’altra accanto alla prima. Su uno schermo piccolo, il primo tocco ingrandisce.
    play: g8 i7
  - say:
      en: Make it three. With both its ends open, a row of three is already a threat.
      it: Ora la terza. Una fila di tre, se è aperta ai due capi, è già una minaccia.
    play: f8 i8
    then:
      en: White had to block. One more stone would have made four with two open ends, and nobody can close both.
      it: Il Bianco ha dovuto parare. Con un’altra pietra ne avresti avute quattro con due capi aperti, e chiuderli entrambi è impossibile.
    teaches: [making-rows]
  - jump: g7 i6
    say:
      en: Now White has an open three, up and down. Block it at the top, which also gives you three on a diagonal.
      it: "Ora è il Bianco ad avere un tre aperto, in verticale. Chiudilo in alto: così fai anche un tre in diagonale."
    light: 200,189,18,62
    play: i9 i5
    teaches: [blocking]
  - say:
      en: White is one stone from winning, so your own plans must wait. Stop it.
      it: Al Bianco manca una pietra per vincere, e i tuoi piani devono aspettare. Fermalo.
    unaided: true
    play: i4 j10
    wrong:
      en: White would make five. Find the four white stones in a line, and their open end.
      it: Il Bianco farebbe cinque. Cerca le quattro pietre bianche in fila, e il capo rimasto aperto.
    then:
      en: Safe. White then had to block your diagonal. Single threats get blocked, so you need two at once.
      it: "Pericolo scampato. Poi il Bianco ha dovuto chiuderti la diagonale. Una minaccia sola si para: ne servono due insieme."
  - jump: f9 h9
    say:
      en: Play the lit point. It makes four on your diagonal, and a three with a gap in its column. White can stop only one.
      it: "Gioca sull’incrocio illuminato: fai un quattro in diagonale e, in colonna, un tre con un buco. Il Bianco può parare una sola minaccia."
    play: f6 e5
  - say:
      en: "White has stopped the diagonal. Win in two moves: first a four that is open at both ends, then five."
      it: "Il Bianco ha chiuso la diagonale. Vinci in due mosse: prima un quattro aperto ai due capi, poi la quinta pietra."
    play: f7 f10 f5
    wrong:
      en: Look up and down from the stone that you placed on F6.
      it: Guarda la colonna della pietra che hai posato in F6.
    then:
      en: Five in a row, and you win. Remember that it must be exactly five, since six do not count.
      it: "Cinque in fila, hai vinto. Ricorda che devono essere proprio cinque: sei non valgono."
