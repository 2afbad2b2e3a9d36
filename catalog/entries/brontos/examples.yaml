mechanisms:
  movement:
    rule: {en: A turn is up to … Its very first, it: In un turno la testa … Il primo della partita}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts b1 b2-green stop e6 stop
    play: b1 c1-yellow
    caption:
      en: Your head goes from lily to lily. Wade back over the bare one to reach the banana on c1.
      it: La testa passa di giglio in giglio. Ripassa da quello vuoto per raggiungere la banana in c1.
  capture:
    rule: {en: The head swallows, it: Dove c’è cibo}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts
    play: b1
    caption:
      en: Land on the pear beside your corner, and it is gone from the pond.
      it: Posa la testa sulla pera accanto al tuo angolo, e sparirà dallo stagno.
  memory:
    rule: {en: The head swallows … If it already, it: Dove c’è cibo … Se però è già piena}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts
    play: b1 b2-green
    caption:
      en: Bite the pear, and then the banana. You keep the pear only if you remember it.
      it: Addenta la pera, poi la banana. La pera è tua solo se te la ricordi.
  hollow-pieces:
    rule: {en: Each has a Brontos, it: Ognuno sistema}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts
    play: a2
    caption:
      en: Whatever the head bites stays inside it, out of everyone’s sight.
      it: Quel che la testa addenta le resta dentro, e nessuno lo vede più.
  hidden-information:
    rule: {en: The head swallows … If it already, it: Dove c’è cibo … Se però è già piena}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts b1 b2-green stop e6 stop
    play: c2-yellow
    caption:
      en: Not even you may look in your own mouth. Was it a banana? Say so, and find out.
      it: Nemmeno tu puoi guardarti in bocca. Era una banana? Dillo, e lo scoprirai.
  action-points:
    rule: {en: A turn is up to three, it: In un turno la testa}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts b1 b2-green c2-yellow e6 stop
    play: c3-red d3-red stop
    caption:
      en: You hold an apple, and have up to three steps. Two of them bring you two more apples.
      it: Hai in bocca una mela, e fino a tre passi da fare. Con due ne prendi altre due.
  blocking:
    rule: {en: A step onto a bare lily, it: Anche il passo su un giglio}
    players: 2
    moves: e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4
      red-starts b1 b2-green c2-yellow e6 e5-yellow e4-blue c3-red d3-red
    play: e3-red d4-red
    caption:
      en: Blue, on e4, is next to the apple on e3. End your turn there, and Blue must go another way.
      it: Il Blu, in e4, è accanto alla mela in e3. Chiudi il turno lì, e dovrà cambiare strada.
objectives:
  points:
    rule: {en: When all the food, it: Quando non resta più cibo}
    players: 2
    moves: d4 b1 d6 scatter e6 f6 e3 d5 f1 c2 d2 e2 a2 c6 c3 c1 e5 b4 a6 c4 b2 a1 e4 a4 f3 d3 a3 f2 a5 e1 d1 f5 c5 f4
      b6 b5 b3 blue-starts f5 e5-blue b1 b2-red a2-yellow e4-yellow a1-yellow e3-red b1 c1-red e2-yellow d1-red
      d2-blue d3-red c3-green e1-green stop c2-green f1-green c3 b3-blue b4-green f2-yellow a4-green f3-yellow stop
      a3-red f4-yellow a2 a3 a4 f5 f6-green a3 a4 stop e6-red a5-red d6-red c6-yellow a4 a3 a2 d6 c6 stop a3 a4 b4
      c5-yellow b3 b4 b5-yellow c6 stop b6-red c5 stop a6-yellow c4-yellow b6 c6 stop b4 b5 c5 b6 c6 b6 d5-red c6 stop
    play: d4-blue
    caption:
      en: One piece of food is left, and there is a plum in your mouth.
      it: Resta un solo frutto, e tu hai in bocca una prugna.
