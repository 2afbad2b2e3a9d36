mechanisms:
  placement:
    rule: {en: "In turn, put one piece", it: A turno si mette}
    moves: a1 b2
    play: c1 e1
    caption:
      en: Put a second sheaf on the bottom side, and Grass will have to answer.
      it: "Metti un secondo covone sul lato in basso: Erba dovrà rispondere."
  movement:
    rule: {en: When no piece is left, it: Quando non resta nulla}
    position: xxx/.../oo../.../o.o x
    play: c5-c4 a1-c1
    caption:
      en: Step out of the top row. No tuft can reach the gap, so you can close it again.
      it: Esci dalla fila in alto. Nessun ciuffo arriva al buco, e potrai richiuderla.
  capture:
    rule: {en: Whenever a piece of yours, it: Chi con la pedina}
    moves: a1 b2 c1 c2
    play: e1xc2
    caption:
      en: Close the bottom row on e1, then take one of the two tufts.
      it: Chiudi in e1 la fila in basso, poi prendi uno dei due ciuffi.
  making-rows:
    rule: {en: Whenever a piece of yours, it: Chi con la pedina}
    position: x.x/.x./oo../.../o.o x
    play: c4-c5xa3
    caption:
      en: One step up completes the top row, and earns a capture.
      it: Un passo in su completa la fila in alto, e vale una presa.
objectives:
  capture:
    rule: {en: You win on taking, it: Vince chi fa la quarta}
    position: x.x/.x./oo../.../..o x
    play: c4-c5xb3
    caption:
      en: Straw has taken three pieces, and is one step from another row.
      it: Paglia ha già fatto tre prese, ed è a un passo da un’altra fila.
