start: {players: 2}
steps:
  - say:
      en: You are Red, a photographer in Wonderland. Your best photo of each of the seven scenes scores. Start at the Hatter.
      it: Sei il Rosso, fotografo nel Paese delle Meraviglie. Conta la tua foto migliore di ognuna delle sette scene. Parti dal Cappellaio.
    play: hatter worth-5 humpty worth-3
  - say:
      en: Stop on a scene and you get a photo, worth 0 to 5. Only you see this 5, but face down it can be stolen. Press it to protect it.
      it: "Chi si ferma su una scena scatta una foto, che vale da 0 a 5. Questo 5 lo vedi solo tu, ma da coperto si può rubare: premilo per proteggerlo."
    play: protect-hatter-1
    teaches: [hidden-information]
  - say:
      en: You may protect one photo a turn. Then draw a card to move (a blank keeps you still), and a second if you dislike the first. Go to the Queen.
      it: Puoi proteggere una foto a turno. Poi peschi una carta per muovere (se è vuota resti fermo) e, se non ti piace, una seconda. Vai dalla Regina.
    play: draw alice-blank draw alice-1 queen worth-0 protect-humpty-1 draw alice-1 twins worth-1
    teaches: [cards, movement]
  - say:
      en: A blurred photo, worth 0! Leave it. Draw, and go out through the gate to the violet eye. Watch closely.
      it: "Una foto mossa: vale 0! Lasciala stare. Pesca, ed esci dal cancello fino all’occhio viola. Guarda bene."
    play: draw alice-3 15 bad2+good1
    hold: true
    then:
      en: "These cards will decide the next two battles. Remember their order: the crow is bad luck, and the clover good luck."
      it: "Queste carte decideranno le prossime due battaglie. Ricorda l’ordine: il corvo è sfortuna, il quadrifoglio fortuna."
    teaches: [peeking]
  - jump: protect-twins-1 draw alice-1 queen worth-5
    say:
      en: Blue has a new photo of the Queen, still face down. Draw, and land on Blue to start a battle.
      it: Il Blu ha una nuova foto della Regina, ancora coperta. Pesca, e piombagli addosso per dare battaglia.
    play: draw alice-3 queen
  - say:
      en: You say who turns the top card. Good luck wins for whoever turns it, and bad luck loses. Who should it be?
      it: "Decidi tu chi gira la prima carta: con la fortuna vince chi la gira, con la sfortuna perde. A chi la fai girare?"
    unaided: true
    play: rival bad2
    wrong:
      en: "Think back: bad luck was on top, and it loses for whoever turns it."
      it: "Ripensaci: in cima c’era la sfortuna, e chi la gira perde."
    teaches: [duels, memory]
  - say:
      en: You win, and the 2 gives you two actions. Steal Blue’s photo of the Queen, then press it and protect the 5. Last, send Blue away.
      it: Hai vinto, e il 2 ti dà due azioni. Ruba al Blu la foto della Regina, poi premila e proteggi il 5. Infine spedisci il Blu lontano.
    play: steal-queen-1 protect-queen-2 2 worth-1
    then:
      en: "Only your best Queen counts. But beware: a winner may also spend an action to turn a protected photo face down again."
      it: "Delle tue Regine conta solo la migliore. Ma attenzione: con un’azione chi vince può anche rimettere a faccia in giù una foto protetta."
    teaches: [stealing, set-collection]
  - jump: draw alice-2 rabbit worth-1
    say:
      en: "Draw. The Chance card lets you bet on the die: call red, and if it agrees you may go anywhere. Visit the Cat."
      it: "Pesca. Con la carta Chance scommetti sul dado: punta sul rosso, e se esce vai dove vuoi. Fai visita allo Stregatto."
    play: draw alice-chance red die-red cat worth-3
    then:
      en: A 3. Keep touring the scenes, and protect a photo in every turn.
      it: Un 3. Continua il giro delle scene, e proteggi una foto a ogni turno.
    teaches: [dice]
  - jump: protect-rabbit-1 draw alice-2 draw alice-blank stay protect-cat-1 draw alice-blank draw alice-blank
      protect-queen-1 draw alice-1 caterpillar worth-3 draw alice-1 draw alice-3 twins worth-1 protect-caterpillar-1
      draw alice-1 cat worth-0 protect-twins-1 draw alice-3 caterpillar worth-0 protect-cat-1 draw alice-2 queen
      worth-0 protect-caterpillar-1 draw alice-chance draw alice-2 humpty worth-0 protect-queen-1 draw alice-blank
      draw alice-blank stay protect-humpty-1 draw alice-blank draw alice-1 rabbit worth-3 draw alice-1 hatter worth-1
    say:
      en: Protect your White Rabbit, and all seven scenes are safe. You lead, so try to end the game by betting on the die. Call green.
      it: "Proteggi il Bianconiglio, e le sette scene sono al sicuro. Sei in testa: prova a chiudere scommettendo sul dado. Punta sul verde."
    play: protect-rabbit-1 end-green die-green
    then:
      en: The game is over, and the highest total wins. A wrong call would only have cost you the turn.
      it: La partita è finita, e vince il totale più alto. Sbagliando colore avresti perso soltanto il turno.
  - anew: {players: 2, moves: hatter worth-1 rabbit worth-3 protect-hatter-1}
    say:
      en: One more battle, on your own. First draw, and go to the violet eye for a peek.
      it: Ancora una battaglia, senza aiuti. Prima pesca, e vai a sbirciare sull’occhio viola.
    play: draw alice-3 11 good1+bad3
    hold: true
    then:
      en: Remember these two cards. In a real game you see them only for a moment.
      it: Ricorda queste due carte. In una partita vera le vedi solo per un attimo.
  - jump: protect-rabbit-1 draw alice-2 cat worth-5 draw alice-3
    say:
      en: You have drawn a 3. Steal the photo that Blue has just taken.
      it: Hai pescato un 3. Ruba al Blu la foto che ha appena scattato.
    play: cat me good1 steal-cat-1
    slips:
      - play: cat rival good1
        why:
          en: Good luck was on top, and you let Blue turn it.
          it: In cima c’era la fortuna, e l’hai lasciata girare al Blu.
    wrong:
      en: Land on Blue, win the battle, and press Blue’s face-down photo.
      it: Raggiungi il Blu, vinci la battaglia e premi la sua foto coperta.
    then:
      en: Another 5 for your album. Peek before you fight, and protect your best photos early.
      it: Un altro 5 per il tuo album. Sbircia prima di dare battaglia, e proteggi subito le foto migliori.
