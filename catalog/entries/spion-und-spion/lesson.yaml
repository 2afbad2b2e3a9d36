start: {players: 2, moves: numbers-213 numbers-312}
steps:
  - say:
      en: You lead the black spies. Steal this gadget, the Bazong, from the white embassy and carry it home. Or collect 25 Zillions.
      it: Guidi le spie nere. Ruba questo aggeggio, il Bazong, dall’ambasciata bianca e portalo a casa. Oppure raccogli 25 Zillion.
    light: bazong-1
  - say:
      en: "Each spy wears a hidden number. Seal one in your envelope: the white spy who wears it is a traitor, and works for you. Choose 1."
      it: "Ogni spia porta un numero nascosto. Chiudine uno in busta: la spia bianca che lo porta è un traditore al tuo servizio. Scegli l’1."
    play: traitor-1 traitor-3
    teaches: [simultaneous-move, hidden-information]
  - say:
      en: Your spies walk clockwise, and White’s the other way. On your turn one may take a single step. Move spy A.
      it: "Le tue spie vanno in senso orario, le bianche al contrario. Nel tuo turno una può fare un passo: muovi la spia A."
    play: go-a draw card-four go-d
    teaches: [movement]
  - say:
      en: Or you may turn up to three cards, and play the last. Some pay, pry or send in a grey spy. Draw until you get one that moves spy A.
      it: Oppure giri fino a tre carte, e giochi l’ultima. Alcune danno soldi, indizi o l’aiuto della spia grigia. Pesca finché una non fa avanzare la spia A.
    play: draw card-zero draw card-three go-a draw card-two go-d bomb
    teaches: [cards]
  - say:
      en: White’s spy D has landed on yours, and attacks with a hidden card. You win only by guessing it. Try the bomb.
      it: "La spia D è arrivata sulla tua, e attacca con una carta coperta. Vinci solo se la indovini: prova con la bomba."
    play: bomb
    hold: true
    then:
      en: A good guess! The loser pays 1 Zillion, shows his number and goes to prison. Another Zillion will buy him out.
      it: Indovinato! Chi perde paga 1 Zillion, mostra il numero e va in prigione. Per liberarlo serve un altro Zillion.
    teaches: [duels, prediction, capture]
  - jump: draw card-four go-a free-d draw card-three go-e
    say:
      en: "Spy E is heading for your Bazong. Before moving, pay 2 Zillions to lay the snake on 5: nobody can pass it. Then move B."
      it: "La spia E punta al tuo Bazong. Prima di muovere, paga 2 Zillion e piazza il serpente sulla 5: non passa nessuno. Poi muovi B."
    light: spy-5
    play: snake-5 go-b magnet-10 draw card-two go-e
    teaches: [traps]
  - say:
      en: "On an Alfred space a spy must show his number. E wears 1: he is your traitor! Open your envelope, and accuse him."
      it: "Chi si ferma su una casella Alfredo mostra il numero. La spia E porta l’1: è il tuo traditore! Apri la busta e accusalo."
    light: spy-5
    play: unmask-e
    then:
      en: He is gone, and a spy of yours stands in his place. Had you accused the wrong one, you would have lost the game.
      it: Lui sparisce, e al suo posto c’è una spia tua. Se avessi accusato quella sbagliata, avresti perso la partita.
    teaches: [traitor, hidden-identity]
  - say:
      en: "White’s magnet blocks spy A. Buy one throw of the die. Each face removes a different trap: a snake gets rid of the magnet."
      it: "La calamita del Bianco blocca la spia A. Compra un lancio del dado. Ogni faccia toglie una trappola diversa: il serpente toglie la calamita."
    light: magnet
    play: throw-1 die-snake
    teaches: [dice]
  - say:
      en: "The way is clear. Draw, take A into the embassy, and attack with the dagger: you win unless the guard guesses it."
      it: "Via libera. Pesca, porta A nell’ambasciata e attacca con il pugnale: se la guardia non indovina, vinci tu."
    play: draw card-two go-a dagger mallet
    then:
      en: The Bazong is yours, with 5 Zillions and another move. Now carry it round to your embassy. Whoever beats A will take it.
      it: Il Bazong è tuo, con 5 Zillion e un’altra mossa. Ora completa il giro fino alla tua ambasciata, ma chi batte A glielo porta via.
    teaches: [pick-up-and-deliver]
  - anew:
      players: 4
      moves: numbers-213 numbers-132 numbers-321 numbers-123 traitor-1 traitor-3 traitor-2 traitor-2 draw card-four
        go-a go-d go-g go-j draw card-two go-a bomb mallet draw card-three go-a free-e go-d go-h go-k
    say:
      en: Four play in two teams, which need 37 Zillions. Spy A has a Bazong, and your partner’s embassy, on 13, will do as well as yours. Draw a card.
      it: In quattro si gioca a coppie, e gli Zillion da raccogliere sono 37. La tua spia A ha un Bazong, e l’ambasciata del compagno, sulla 13, vale come la tua. Pesca.
    light: spy-0 bazong-2
    play: draw card-two
    teaches: [teams]
  - say:
      en: A spy must stop in the embassy by exact count. Go for the win in this turn.
      it: Nell’ambasciata si entra solo con il numero esatto. Prova a vincere in questo turno.
    play: draw card-three go-a
    wrong:
      en: Count the spaces from the Bazong’s carrier to 13. You may turn up to three cards.
      it: Conta le caselle fra chi porta il Bazong e la 13. Puoi girare fino a tre carte.
    then:
      en: The Bazong is home, and you both win. The deck is never shuffled again, so it pays to remember its order.
      it: "Il Bazong è a casa, e vincete in due. Il mazzo non si rimescola mai: conviene ricordarne l’ordine."
