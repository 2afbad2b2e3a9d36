mechanisms:
  dice:
    rule: {en: Throw the die and drive, it: Si lancia il dado}
    players: 3
    tiles: 3
    play: roll 5
  movement:
    rule: {en: Throw the die and drive … Occupied, it: Si lancia il dado}
    players: 3
    tiles: 3
    moves: roll 2 roll 1 roll 4 roll 1
    play: roll 4
    caption:
      en: Two cars stand in Blue’s way, and there is no room to overtake.
      it: Il Blu ha davanti due auto, e non c’è spazio per sorpassare.
  stacking:
    rule: {en: The road is one car wide, it: La strada è larga}
    players: 3
    tiles: 3
    moves: roll 3 roll 3
    play: roll 3
    caption:
      en: Blue already sits on Red, three spaces from the start.
      it: Il Blu è già sul tetto del Rosso, a tre caselle dalla partenza.
  riding:
    rule: {en: When you drive, it: Chi muove porta}
    players: 3
    tiles: 3
    moves: roll 3 roll 3 roll 3
    play: roll 4
    caption:
      en: Red is at the bottom of the pile, and will do the driving for all three.
      it: Il Rosso è in fondo alla pila, e guiderà per tutti e tre.
objectives:
  cross-the-line:
    rule: {en: The race ends as soon … If it is carrying, it: La corsa finisce appena … Se è sola}
    players: 3
    tiles: 3
    moves: roll 6 roll 6 roll 2
    play: roll 5
    caption:
      en: Red needs a 4 to finish, but has Blue on its roof.
      it: Al Rosso basta un 4 per arrivare, ma ha il Blu sul tetto.
