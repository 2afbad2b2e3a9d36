steps:
  - say:
      en: You and Blue take turns to draw sleepers in one crowded bed. Whoever finds room for the last one wins.
      it: Tu e il Blu disegnate a turno dei dormiglioni in un letto affollato. Vince chi trova posto per l’ultimo.
  - say:
      en: A sleeper is a chain of four points. Press a6 for the head, then the next three along the top for the body.
      it: Un dormiglione è una catena di quattro punti. Premi a6 per la testa, poi i tre successivi in alto per il corpo.
    play: a6-b6-c6-d6 c3-c4-d3-d2
    teaches: [placement]
  - say:
      en: Bodies may bend, and go diagonally, as Blue’s does. But sleepers never share a point, or cross.
      it: Il corpo può piegarsi e andare in diagonale, come quello blu. Ma due dormiglioni non si toccano e non si incrociano mai.
    light: sleeper-c3-c4-d3-d2
  - say:
      en: "No pose may be used twice, even turned or mirrored. Go up from a1: lying straight is taken, so bend the feet to b4."
      it: "Nessuna posa si ripete, neppure ruotata o riflessa. Sali da a1: quella diritta c’è già, quindi piega i piedi in b4."
    light: sleeper-a6-b6-c6-d6
    play: a1-a2-a3-b4 f3-e3-f2-f1
    teaches: [placement-limits]
  - say:
      en: "Heads may not be neighbours, except diagonally with a body between them. So d4 will do: go on to e4, e5 and f4."
      it: "Due teste non stanno mai vicine, se non in diagonale e con un corpo in mezzo. Perciò d4 va bene: prosegui in e4, e5 e f4."
    light: c3
    play: d4-e4-e5-f4 c1-b1-c2-b2
    teaches: [shape-fitting]
  - say:
      en: Room is running out, as the count at the top shows. The ringed points could hold two more sleepers, or just one.
      it: Lo spazio sta finendo, come dice il contatore. Sui punti evidenziati possono stare ancora due dormiglioni, o uno solo.
    light: ways a4 a5 b5 c5 d5 e6 f6 f5
  - say:
      en: Draw a sleeper that leaves Blue no room at all. The bold dots show where its head may go, and then each next point.
      it: Disegna un dormiglione che non lasci più posto al Blu. I punti più grossi indicano dove mettere la testa, e poi come proseguire.
    play: e6-d5-c5-b5
    also: [a4-b5-c5-d5, f5-e6-d5-c5, f6-e6-d5-c5]
    slips:
      - play: a4-a5-b5-c5 f5-f6-e6-d5
        why:
          en: You kept to the left, and Blue fitted in on the right. Sprawl across the middle.
          it: Hai occupato solo la sinistra, e il Blu si è infilato a destra. Sdraiati nel mezzo.
      - play: f5-f6-e6-d5 a4-a5-b5-c5
        why:
          en: You kept to the right, and Blue fitted in on the left. Sprawl across the middle.
          it: Hai occupato solo la destra, e il Blu si è infilato a sinistra. Sdraiati nel mezzo.
      - play: f6-f5-e6-d5 a4-a5-b5-c5
        why:
          en: You kept to the right, and Blue fitted in on the left. Sprawl across the middle.
          it: Hai occupato solo la destra, e il Blu si è infilato a sinistra. Sdraiati nel mezzo.
    then:
      en: Blue has nowhere to lie, so you win. Near the end, always count how many sleepers each space can hold.
      it: Il Blu non sa più dove coricarsi, e hai vinto. Verso la fine, conta sempre quanti dormiglioni stanno in ogni spazio.
