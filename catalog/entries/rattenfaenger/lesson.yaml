start: {players: 2}
steps:
  - say:
      en: The Pied Piper has shut fifty children in his caves. You all play on one side, and must free them with four rescuers.
      it: Il Pifferaio ha rinchiuso cinquanta bambini nelle sue grotte. Siete tutti alleati, e dovete liberarli con quattro soccorritori.
    light: captives place-start
    teaches: [cooperation]
  - say:
      en: You are Red. Press the die to throw it.
      it: Sei il Rosso. Premi il dado per tirarlo.
    play: roll 4
    teaches: [dice]
  - say:
      en: A 4, so one rescuer must go exactly four caves, the way that the white mice point. Press one at the entrance, then cave 12.
      it: Con un 4, un soccorritore avanza di quattro grotte esatte, nel verso dei topolini. Premine uno all’ingresso, poi la grotta 12.
    play: start-12
    teaches: [movement]
  - say:
      en: A rescuer who stops alone frees one child. But the second into a cave frees two, and the third three. Watch your partner, Blue.
      it: Chi si ferma da solo libera un bambino. Ma il secondo che entra in una grotta ne libera due, e il terzo tre. Guarda il Blu, il tuo compagno.
    light: place-12
    play: roll 4 start-12
    teaches: [meeting]
  - say:
      en: Your throw. When you cannot reach the others, stay close behind them. Bring a new rescuer from the entrance to cave 6.
      it: Tira tu. Quando non puoi raggiungere gli altri, fermati subito dietro. Porta un altro soccorritore dall’ingresso alla grotta 6.
    play: roll 3 start-6 roll 4 start-12
  - say:
      en: The rescuers belong to everyone, so move whichever you like. Throw, and free as many children as you can.
      it: I soccorritori sono di tutti, e puoi muovere quello che vuoi. Tira, e libera più bambini che puoi.
    unaided: true
    play: roll 1 6-12
    wrong:
      en: That frees only one. Who could join the other three?
      it: Così ne liberi uno solo. Chi può raggiungere gli altri tre?
    then:
      en: Four at once! Bringing all four rescuers into one cave has freed ten children there.
      it: Quattro in un colpo! Riunendo i quattro soccorritori, in una sola grotta avete liberato dieci bambini.
    teaches: [shared-pieces]
  - jump: roll 2 12-10 roll 6
    say:
      en: You have thrown a 6. From a lit, yellow cave, it counts as any number up to 6. Move one of the three just two caves, to join the fourth.
      it: Hai fatto 6. Da una grotta illuminata, cioè gialla, vale qualsiasi numero fino a 6. Muovi uno dei tre di due sole grotte, e raggiungi il quarto.
    light: place-10
    play: 12-10
    then:
      en: Short moves are precious. Nobody can go back, so take the long way round, and keep together.
      it: "Le mosse corte sono preziose. Indietro non si torna: scegliete la strada più lunga, e restate vicini."
  - jump: >-
      roll 2 12-10 roll 2 12-10 roll 1 10-16 roll 1 10-16 roll 1 10-16 roll 1 10-16 roll 1 16-21 roll 1 16-21
      roll 1 16-21 roll 1 16-21 roll 1 21-27 roll 1 21-28 roll 2 21-33 roll 1 27-33 roll 3 21-32
    say:
      en: The exit is near. If all four rescuers come out while a child is still inside, you all lose. Throw the die.
      it: L’uscita è vicina. Se i quattro soccorritori escono mentre c’è ancora un bambino dentro, perdete tutti. Tira il dado.
    light: place-exit
    play: roll 6
  - say:
      en: Three children are left. Free them all with this one move.
      it: Restano tre bambini. Liberali tutti con questa sola mossa.
    play: 28-33
    wrong:
      en: To free three, you must join two others. Remember what a 6 can do from a lit, yellow cave.
      it: Per liberarne tre devi raggiungere altri due soccorritori. Ricorda che cosa può fare un 6 da una grotta illuminata.
    then:
      en: All fifty children are home, and you win together.
      it: I cinquanta bambini sono tutti a casa, e avete vinto insieme.
