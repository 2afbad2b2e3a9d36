steps:
  - say:
      en: In this Nigerian game you are Straw, against Grass. Each row of three takes an enemy piece, and taking four wins.
      it: In questo gioco nigeriano sei Paglia, contro Erba. Ogni fila di tre vale una presa, e con quattro prese si vince.
    light: trophies0
  - say:
      en: First you take turns to place your six pieces. Put a sheaf of straw on c1, then another on a3.
      it: Prima si posano a turno le sei pedine. Metti un covone in c1, poi un altro in a3.
    play: c1 c2 a3 d3
    teaches: [placement]
  - say:
      en: A row is one whole side of either square. Play on the corner between your sheaves, to threaten two sides at once.
      it: "Una fila è un lato intero, del quadrato grande o del piccolo. Occupa l’angolo tra i due covoni: così minacci due lati insieme."
    light: c1 a3
    play: a1 e1
  - say:
      en: Grass could block only one. Close the left side on a5, then press the green tuft on d3 to take it.
      it: Erba ha potuto parare una sola minaccia. Chiudi il lato sinistro in a5, poi premi il ciuffo in d3 per prenderlo.
    play: a5xd3
    teaches: [making-rows, capture]
    then:
      en: You may take any enemy piece, and it never comes back. Three more to go.
      it: Puoi prendere la pedina avversaria che vuoi, e non rientra più. Te ne mancano tre.
  - anew: {position: "xxx/.../o..x/o.o/.xo x"}
    say:
      en: "Once all are placed, a turn is one step along a line to a free point. Open your top row: press c5, then c4."
      it: "Finita la posa, a ogni turno si fa un passo lungo una linea, su un punto libero. Apri la fila in alto: premi c5, poi c4."
    play: c5-c4 a3-b3
    teaches: [movement]
  - say:
      en: Why break a row? Because closing it again takes again. Step back to c5, and take the tuft on b3.
      it: Perché disfare una fila? Perché a richiuderla si prende di nuovo. Torna in c5, e prendi il ciuffo in b3.
    play: c4-c5xb3
    then:
      en: A row can pay every second turn, so long as no enemy can step into the gap while it is open.
      it: Una fila può fruttare ogni due turni, purché nessun avversario riesca a infilarsi nel varco mentre è aperta.
  - anew: {position: ".ox/x../x.o./x../.xo x"}
    say:
      en: You have taken three tufts. Close a row with one step, and take the fourth.
      it: Hai già preso tre ciuffi. Chiudi una fila con un passo, e prendi il quarto.
    play: a3-b3xd3
    also: [a3-b3xc5, a3-b3xe1]
    wrong:
      en: That closes no row. Look at the sides of the small square too.
      it: Così non chiudi nessuna fila. Guarda anche i lati del quadrato piccolo.
    then:
      en: Four taken, and you win. If the same position ever comes up three times, the game is a draw.
      it: "Quattro prese: hai vinto. Se invece una posizione si ripete tre volte, è patta."
