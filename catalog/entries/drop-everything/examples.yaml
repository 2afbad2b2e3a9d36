mechanisms:
  movement:
    rule: {en: Slide one of your tubes, it: Fai scorrere un tuo tubo}
    moves: c4 a1-a3 blue
    play: f1-f4
    caption:
      en: The blue moon leaves its corner.
      it: La luna blu lascia il suo angolo.
  stacking:
    rule: {en: Every empty hole that it reaches, it: Ogni foro vuoto che raggiunge}
    moves: c4 a1-a3 blue f1-f4
    play: a3-e3
    caption:
      en: A tube is a pile of discs. Watch this one sink as it crosses four empty holes.
      it: Un tubo è una pila di dischi. Guarda come cala passando su quattro fori vuoti.
  sliding:
    rule: {en: Slide one of your tubes … It may not pass, it: Fai scorrere un tuo tubo … Un altro tubo}
    moves: c4 a1-a3 blue
    play: a8-e8
    caption:
      en: The blue heart can run along its row, as far as the yellow star.
      it: Il cuore blu può correre lungo la sua fila, fino alla stella gialla.
  blocking:
    rule: {en: Slide one of your tubes … It may not pass, it: Fai scorrere un tuo tubo … Un altro tubo}
    moves: c4 a1-a3 blue f1-f4
    play: f8-f5
    caption:
      en: The blue moon has three empty holes ahead. The yellow star can fill them, and bar its way.
      it: La luna blu ha davanti tre fori vuoti. La stella gialla può riempirli e sbarrarle la strada.
  teams:
    rule: {en: Partners sit opposite … A pair wins, it: I compagni siedono … Vince la coppia}
    players: 4
    moves: c4 a1-a3 blue
    play: moon
    caption:
      en: West and East share blue. West picks a tube, and East gets the other.
      it: Ovest ed Est hanno il blu. Ovest sceglie un tubo, e a Est resta l’altro.
  pie-rule:
    rule: {en: Moving first is worth a lot … One player cuts, it: La prima mossa pesa}
    moves: c4 a1-a7
    play: yellow
    caption:
      en: South has been greedy, and dropped six discs with yellow. North may take that start over.
      it: Sud è stato ingordo e ha lasciato sei dischi con il giallo. Nord può prendersi quell’avvio.
objectives:
  last-move:
    rule: {en: A tube leaves the board … The first player to empty, it: Un tubo esce … Vince chi svuota}
    moves: d4 a1-a3 blue f1-f4 f8-c8 a8-a6 a3-c3 a6-d6 c8-c7 d6-d8 c3-c4 d8-d5 c4-c2 d5-b5 c2-c3 b5-b3 c3-c1 f4-f7
      c7-c4 b3-b7 c1-d1 f7-e7 c4-c3
    play: e7-e3
    caption:
      en: Blue’s last tube holds four discs, and has four empty holes in line.
      it: L’ultimo tubo blu contiene quattro dischi, e ha in fila quattro fori vuoti.
