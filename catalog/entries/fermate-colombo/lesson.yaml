start:
  players: 3
  moves: >-
    rats rats bell marble whale rats calm sleep wave monks magnet marble voices octopus darkness seaweed whale wave
    gremlins spectre
steps:
  - say:
      en: Stop Columbus! You all play on one side, casting spells to break off his ship’s nine pieces before she reaches America.
      it: "Fermate Colombo! Siete tutti alleati: a colpi di incantesimi dovete staccare i nove pezzi della nave prima che arrivi in America."
    light: caravel
    teaches: [cooperation]
  - say:
      en: "Three cards of one spell break off a piece. You are Red, and lead: play both your Rats. Your partners must match if they can."
      it: "Tre carte uguali staccano un pezzo. Sei il Rosso, e apri tu: gioca tutti e due i Ratti. I compagni, se ne hanno, devono rispondere."
    play: rats*2 rats marble
    teaches: [cards, hidden-information]
  - say:
      en: Blue had a third! The leader also plays for the Wizard, a dummy whose cards lie face up. He has no Rats, so throw away his Gremlins.
      it: Il terzo lo aveva il Blu! Chi apre gioca anche per il Mago, un compagno finto a carte scoperte. Ratti non ne ha, quindi scarta i suoi Schifidi.
    play: gremlins serpent hurricane sirens sirens madness
  - say:
      en: One piece is in the sea. Four alike would have broken off two. Now the hands are refilled, and Blue leads.
      it: Un pezzo è in mare, e quattro carte uguali ne avrebbero staccati due. Le mani sono di nuovo piene, e ora apre il Blu.
    light: part8
    play: wave hurricane
  - say:
      en: You have no Wave, so any card will do. Keep your pair, and throw away Marble. Its cross means that one of the four Marbles has gone.
      it: "Non hai l’Onda, e puoi giocare ciò che vuoi. Tieni la coppia e scarta il Marmo: la crocetta dice che una delle quattro copie è già uscita."
    play: marble wave calm sleep darkness whale
    teaches: [hand-management]
  - say:
      en: Only two Waves, so the ship sailed one point. With no match at all she sails two. If she lands, you all lose.
      it: Solo due Onde, e la nave è avanzata di un punto. Se nessuno risponde avanza di due. Se approda, la partita è persa per tutti.
    light: caravel
    play: voices
  - say:
      en: You have no Voices either. But if every card played is of one suit, the ship cannot sail. Find a card of the same colour and sign.
      it: Non hai nemmeno le Voci. Ma se le carte giocate sono tutte dello stesso seme, la nave resta ferma. Trovane una con lo stesso colore e simbolo.
    light: played2-2
    unaided: true
    play: bell monks spectre octopus magnet wave hurricane
    wrong:
      en: Voices is black, with waves in its corner. Which of your cards is too?
      it: Le Voci sono nere, con le onde nell’angolo. Quale delle tue carte è così?
    then:
      en: Four black cards, and the ship stays where she is.
      it: Quattro carte nere, e la nave resta dov’è.
    teaches: [following-suit]
  - say:
      en: You lead again. Break off a piece for certain, whatever your partners hold.
      it: Apri di nuovo tu. Stacca un pezzo a colpo sicuro, qualunque cosa abbiano i compagni.
    play: whale serpent octopus whale*2
    slips:
      - play: whale serpent octopus whale
        why:
          en: That made only two Whales. The Wizard may play both of his.
          it: Così le Balene sono solo due. Il Mago può giocarle entrambe.
    wrong:
      en: That would need a partner’s help. Count the Wizard’s cards together with your own.
      it: Così ti servirebbe l’aiuto di un compagno. Conta le carte del Mago insieme alle tue.
    then:
      en: Three Whales, and a second piece is gone. Break off the other seven before she lands, and you all win.
      it: Tre Balene, e se ne va il secondo pezzo. Staccate gli altri sette prima dell’approdo, e vincete tutti.
