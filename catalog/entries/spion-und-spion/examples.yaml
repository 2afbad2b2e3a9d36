mechanisms:
  movement:
    rule: {en: You either move one spy, it: Si può far avanzare}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1
    play: go-a
    caption:
      en: Black spies walk clockwise. Take a first step out of the embassy.
      it: Le spie nere vanno in senso orario. Fai il primo passo fuori dall’ambasciata.
  capture:
    rule: {en: The loser pays the winner, it: Chi perde paga 1 Zillion}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 draw card-four go-a draw card-three go-d draw card-three go-a
    play: bomb mallet
    caption:
      en: Spy A has caught spy D. Unless White guesses your card, D goes to prison.
      it: La spia A ha raggiunto la spia D. Se il Bianco non indovina la tua carta, D va in prigione.
  cards:
    rule: {en: "If you draw, turn the top card", it: Chi pesca gira}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1
    play: draw card-four go-a
    caption:
      en: A step is one space. A card may take you further.
      it: Un passo vale una casella. Una carta può portarti più lontano.
  traitor:
    rule: {en: To accuse a spy … If the numbers agree, it: Per accusare una spia … Se i numeri}
    players: 2
    moves: numbers-213 numbers-132 traitor-1 traitor-2 go-a draw card-three go-d go-a draw card-two go-d
    play: unmask-d
    caption:
      en: Spy D has had to show a 1, the number in your envelope. He has been yours all along.
      it: La spia D ha dovuto mostrare l’1, il numero della tua busta. Lavora per te fin dall’inizio.
  hidden-identity:
    rule: {en: Numbers come out when, it: I numeri si scoprono}
    players: 2
    moves: numbers-213 numbers-132 traitor-1 traitor-2 go-a draw card-three go-d go-a draw card-two
    play: go-d
    caption:
      en: This card takes spy D to Alfred, who checks his number. Is he Black’s traitor?
      it: Questa carta porta la spia D da Alfredo, che ne controlla il numero. Sarà il traditore al soldo del Nero?
  teams:
    rule: {en: Four play in teams, it: In quattro si gioca a coppie}
    players: 4
    moves: numbers-213 numbers-132 numbers-321 numbers-123 traitor-3 traitor-1 traitor-2 traitor-2 go-a go-d
    play: draw card-zillions play
    caption:
      en: You are Black-red. Whatever you earn goes onto the same heap as Black’s money.
      it: Sei il Nero-rosso. Quello che guadagni si somma ai soldi del Nero.
  duels:
    rule: {en: A spy who stops where, it: La spia che si ferma}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 draw card-four go-a draw card-three go-d draw card-three
    play: go-a dagger dagger
    caption:
      en: Three spaces bring spy A onto spy D. The attacker wins two fights in three, but not all.
      it: Con tre caselle la spia A piomba sulla spia D. Chi attacca vince due volte su tre, non sempre.
  prediction:
    rule: {en: The attacker lays one … The defender wins, it: L’attaccante posa coperta}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 draw card-four go-a draw card-three go-d draw card-three go-a
      mallet
    play: mallet
    caption:
      en: Black’s card is face down. Guess it, and you win the fight.
      it: La carta del Nero è coperta. Indovinala, e vinci lo scontro.
  traps:
    rule: {en: "For 2 Zillions, once a turn … No spy", it: "Per 2 Zillion, una volta … Nessuna spia"}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 go-a draw card-three go-d
    play: snake-7
    caption:
      en: Spy D is on his way to your embassy. Lay the snake in front of him.
      it: La spia D punta alla tua ambasciata. Piazzale davanti il serpente.
  pick-up-and-deliver:
    rule: {en: To steal one … You take 5, it: Per rubarlo … Il colpo frutta}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 draw card-four go-a go-d draw card-three go-a go-e draw
      card-three
    play: go-a go-a
    caption:
      en: The white embassy is unguarded. Walk in, and start for home with the Bazong.
      it: L’ambasciata bianca è incustodita. Entra, e riparti verso casa con il Bazong.
  dice:
    rule: {en: To get rid of one … The snake removes, it: Per sbarazzarsene … Il serpente toglie}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 go-a magnet-3 go-d
    play: throw-1 die-snake
    caption:
      en: "The magnet bars spy A’s way. Buy a throw: you need the snake."
      it: "La calamita sbarra la strada alla spia A. Compra un lancio: ti serve il serpente."
  hidden-information:
    rule: {en: Everyone has 10 of the 60, it: Ciascuno ha 10 dei 60}
    players: 2
    moves: numbers-213 numbers-132 traitor-3 traitor-1 draw card-ansichts
    play: look-d
    caption:
      en: The white spies’ numbers are hidden from you. This card lets you see one.
      it: I numeri delle spie bianche ti sono nascosti. Questa carta te ne fa vedere uno.
  simultaneous-move:
    rule: {en: Each player then seals, it: Ognuno chiude poi}
    players: 2
    moves: numbers-213 numbers-132
    play: traitor-3 traitor-1
    caption:
      en: You and White each seal a number now, and neither sees the other’s.
      it: Tu e il Bianco chiudete in busta un numero nello stesso momento, senza vedere quello dell’altro.
