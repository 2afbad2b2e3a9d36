start: {seat: 2, moves: c4 a1-a3 blue}
steps:
  - say:
      en: You have the two blue tubes, with 11 discs in each. Empty both before your rival empties the yellow ones, and you win.
      it: Hai i due tubi blu, con 11 dischi ciascuno. Vinci se li svuoti entrambi prima che l’avversario svuoti quelli gialli.
    light: f1 a8
  - say:
      en: A tube slides along a row or a column, and drops a disc in every empty hole. Press the moon, then the lit hole.
      it: Un tubo scorre lungo una riga o una colonna, e lascia un disco in ogni foro vuoto. Premi la luna, poi il foro illuminato.
    play: f1-f4 a3-c3
    teaches: [movement, stacking]
  - say:
      en: Go as far as you like. Full holes take nothing, and you glide over them. Send the moon right across the board.
      it: Puoi andare lontano quanto vuoi, e sui fori pieni scivoli senza lasciare nulla. Manda la luna fino al lato opposto.
    light: c4
    play: f4-a4
    then:
      en: Four discs at a stroke. The number on each tube says how many it still holds.
      it: Quattro dischi in un colpo. Il numero su ogni tubo dice quanti gliene restano.
    teaches: [sliding]
  - jump: c3-c2 a8-a7 f8-f7
    say:
      en: No tube can pass another. The yellow star has a row of empty holes ahead, so put your heart in its way.
      it: "Un tubo non può scavalcarne un altro. La stella gialla ha davanti una fila di fori vuoti: sbarrale la strada con il cuore."
    light: f7
    play: a7-e7
    then:
      en: You barred the star’s row, and took its holes. That hurts, since the board has one hole too few for all the discs.
      it: "Hai chiuso la riga alla stella e le hai soffiato i fori. Un bel danno, perché non bastano per tutti i dischi: ne manca uno."
    teaches: [blocking]
  - anew: {}
    say:
      en: A real game begins with no colours chosen. The opener puts a spare disc in any hole, then moves a yellow tube. Try a short move.
      it: A inizio partita nessuno ha un colore. Chi apre mette in un foro il disco in più, poi muove un tubo giallo. Fai una mossa corta.
    play: c4 a1-a3 blue
    then:
      en: Your rival then takes yellow, with that move made, or blue. This start was not tempting enough, so you keep yellow.
      it: "Poi l’avversario sceglie: il giallo, con la mossa già fatta, o il blu. La tua apertura non gli fa gola, e il giallo resta a te."
  - anew: {seat: 2, moves: c4 a1-a7}
    say:
      en: This time your rival opened, and greedily dropped six discs. Take yellow, and that start is yours.
      it: Stavolta ha aperto l’avversario, e da ingordo ha scaricato sei dischi. Prendi il giallo, e quel vantaggio è tuo.
    play: yellow
    then:
      en: So it pays to open with a move that you would be as glad to give away as to keep.
      it: Conviene quindi aprire con una mossa che ti vada bene sia tenere sia cedere.
    teaches: [pie-rule]
  - anew: {players: 4, seat: 2, moves: c4 a1-a3 blue}
    say:
      en: Four play in pairs, with a tube each. Take the moon, and your partner gets the heart.
      it: In quattro si gioca a coppie, un tubo a testa. Prendi la luna, e al tuo compagno va il cuore.
    play: moon
    then:
      en: A pair wins together, when both its tubes are empty.
      it: Una coppia vince insieme, quando ha svuotato tutti e due i tubi.
    teaches: [teams]
  - anew:
      seat: 2
      moves: d4 a1-a3 blue f1-f4 f8-c8 a8-a6 a3-c3 a6-d6 c8-c7 d6-d8 c3-c4 d8-d5 c4-c2 d5-b5 c2-c3 b5-b3 c3-c1
        f4-f7 c7-c4 b3-b7 c1-d1 f7-e7 c4-c3
    say:
      en: You are blue again, and one of your tubes has emptied and left the board. Empty the other in one move.
      it: Hai di nuovo il blu, e un tuo tubo, ormai vuoto, è uscito dal tavoliere. Svuota l’altro in una mossa.
    play: e7-e3
    wrong:
      en: The moon holds four discs. Find four empty holes in line with it, and go all the way.
      it: Nella luna ci sono quattro dischi. Cerca quattro fori vuoti sulla sua linea, e vai fino in fondo.
    then:
      en: Both your tubes are empty, and you win. Keep a line of empty holes within reach, and spoil your rival’s.
      it: "I tuoi tubi sono vuoti: hai vinto. Tieni sempre a portata una fila di fori vuoti, e rovina quelle dell’avversario."
