mechanisms:
  push-your-luck:
    rule: {en: The player then either, it: Poi decide}
    players: 3
    moves: 3 knock 2 knock 2
    play: knock black
    caption:
      en: The cup holds 15 tokens. Another card would add at least 8, unless it is a dragon.
      it: Nel bicchierino ci sono 15 gettoni. Un’altra carta ne aggiungerebbe almeno 8, se non è un drago.
  cards:
    rule: {en: The dealer turns up … If it shows, it: Il mazziere scopre … Se la carta raffigura}
    players: 3
    moves: 2
    play: knock 4
    caption:
      en: The next card decides how far the cup goes, and so how much is poured into it.
      it: La prossima carta decide di quanto avanza il bicchierino, e quindi quanti gettoni riceve.
  paying:
    rule: {en: When a player stops, it: Quando un giocatore si ferma}
    players: 3
    moves: 3 knock 2 knock 2 stop
    play: knock 3 stop
    caption:
      en: Red has stopped on space 7. Pay 10 tokens, and your first card starts from there, where spaces pay well.
      it: Il Rosso si è fermato alla casella 7. Con 10 gettoni riparti da lì, dove le caselle rendono bene.
objectives:
  points:
    rule: {en: Whoever has the greatest, it: Vince chi possiede}
    players: 3
    moves: 4 knock 4 knock 4 knock 2
    play: knock 2
    caption:
      en: The cup is two spaces from the last, which adds 30 tokens and ends the game.
      it: Al bicchierino mancano due caselle per l’ultima, che aggiunge 30 gettoni e chiude la partita.
