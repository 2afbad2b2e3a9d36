mechanisms:
  movement:
    rule: {en: Walk one space, it: Fai un passo}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4
    play: 1 bottles+2
    caption:
      en: The marked spaces are within a walk of your vampire.
      it: Le caselle segnate sono quelle che il tuo vampiro può raggiungere.
  capture:
    rule: {en: The winner takes one of … He then moves, it: Al vincitore vanno … Chi ha vinto sposta}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 5 bottles+2 5 duel2 3+1
    play: take-elixir4 bridge 1 bottles+1
    caption:
      en: You have beaten Red. Take your prize, and drive him off the space.
      it: Hai battuto il Rosso. Prendi il premio e caccialo dalla casella.
  dice:
    rule: {en: Restock by staying … Spend the points, it: Resta dove sei … Spendi i punti}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4
    play: restock 3+1 cards-0
    caption:
      en: Stay where you are, and let the dice fill your bottles.
      it: Resta dove sei, e lascia che i dadi ti riempiano le bottigliette.
  cards:
    rule: {en: You may play up to three, it: Puoi giocare fino a tre}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4
    play: elixir2 move
    caption:
      en: Turn the elixir into two bottles, then play the move card and see how far you could go.
      it: Converti l’elisir in due bottigliette, poi gioca la carta movimento e guarda fin dove arrivi.
  duels:
    rule: {en: End your walk on another, it: Se finisci il movimento}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 5 bottles+2
    play: 5 duel2 3+1
    caption:
      en: Stop on Red, and back your die with the duel card worth 2.
      it: Fermati sul Rosso, e aiuta il tuo dado con la carta duello da 2.
  paying:
    rule: {en: Walk one space, it: Fai un passo}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4
    play: 4 cards+1 glove
    caption:
      en: The first step is free. The tags say how many bottles a longer walk costs.
      it: Il primo passo è gratis. I cartellini dicono quante bottigliette costa andare oltre.
  hidden-information:
    rule: {en: The tomato and four onions, it: Il pomodoro e le quattro}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 move 12 flight stay
    play: tower-3
    caption:
      en: The flying vampire lets you look into one tower. Nobody else will see what is there.
      it: Il vampiro volante ti fa sbirciare in una torre. Nessun altro vedrà che cosa c’è.
  sending-back:
    rule: {en: Throw both dice and pay, it: Lancia i due dadi e paga}
    players: 2
    moves: tomato-2 bridge move bridge glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 move bridge-west 18 bottles+2
      restock 2+1 cards-0 bridge-moat
    play: court 4+3
    caption:
      en: The courtyard is within reach, but you have few bottles for the toll.
      it: Il cortile è a portata, ma hai poche bottigliette per il tributo.
  stealing:
    rule: {en: A velvet glove steals, it: Il guanto di velluto ruba}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 5 bottles+2
    play: glove-1-bridge
    caption:
      en: Red holds a bridge card, and you a velvet glove.
      it: Il Rosso ha una carta ponte, tu un guanto di velluto.
  board-manipulation:
    rule: {en: You may pass other vampires, it: Gli altri vampiri non}
    players: 2
    moves: tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 move
    play: bridge-west
    caption:
      en: Bridge the west gorge, and new spaces come within reach.
      it: Getta un ponte sulla gola ovest, e potrai raggiungere nuove caselle.
objectives:
  find-object:
    rule: {en: "If you pay, open a tower … The tomato wins", it: "Se paghi, apri … Con il pomodoro"}
    players: 2
    moves: tomato-2 bridge move bridge glove duel1 duel2 elixir3 elixir4 duel3 s2 s4 move bridge-west 18 bottles+2
      restock 2+1 cards-0 bridge-moat court 1+0
    play: tower-2
    caption:
      en: The toll is paid. Try the second tower.
      it: Il tributo è pagato. Prova la seconda torre.
